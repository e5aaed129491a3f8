package dev.tickler.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** What Stripe has said about customers. A customer's row is also the lock on their subscriptions. */
@Repository
public final class StripeCustomerRepository {
    public record Id(String tenantId, String customerId) {}

    /**
     * One customer.
     *
     * @param history JSON, or null while the id is all that we have
     * @param known whether there is no need to ask Stripe
     * @param hadAddress whether a contract can ever have been made with an address of theirs
     */
    public record Row(@Nullable String history, boolean known, boolean hadAddress) {}

    private final Database db;

    StripeCustomerRepository(Database db) {
        this.db = db;
    }

    /**
     * Changes a customer and marks their subscriptions as due in one transaction, so the change reaches their contracts
     * even after a crash. Returns false, and stores nothing, if all of the customer's contracts have been erased.
     */
    public boolean change(Id id, UnaryOperator<Row> change) {
        return db.write(() -> {
            Row before = lock(id);
            StripeSubscriptionRepository subscriptions = new StripeSubscriptionRepository(db);
            if (subscriptions.areAllErased(id)) {
                return false;
            }
            Row after = change.apply(before);
            if (!after.equals(before)) {
                db.sql(
                                "UPDATE stripe_customers SET history = ?, known = ?, had_address = ? WHERE tenant_id = ? AND id = ?")
                        .param(after.history())
                        .params(after.known(), after.hadAddress(), id.tenantId(), id.customerId())
                        .update();
                subscriptions.makeDue(id);
            }
            return true;
        });
    }

    /** The customers that a subscription refers to and that still have to be fetched from Stripe. */
    public List<Id> toFetch(Instant now, int limit) {
        return db.sql("""
                        SELECT tenant_id, id FROM stripe_customers c
                        WHERE NOT known AND fetch_at <= ?
                          AND EXISTS (
                            SELECT 1 FROM stripe_subscriptions WHERE tenant_id = c.tenant_id AND customer_id = c.id AND history <> '')
                        ORDER BY fetch_at LIMIT ?
                        """)
                .params(now.toEpochMilli(), limit)
                .query((row, n) -> new Id(row.getString("tenant_id"), row.getString("id")))
                .list();
    }

    public void postponeFetch(Id id, Instant until) {
        db.write(() -> db.sql("UPDATE stripe_customers SET fetch_at = ? WHERE tenant_id = ? AND id = ?")
                .params(until.toEpochMilli(), id.tenantId(), id.customerId())
                .update());
    }

    public void resumeFetches() {
        db.write(() -> db.sql("UPDATE stripe_customers SET fetch_at = 0 WHERE NOT known AND fetch_at > 0")
                .update());
    }

    void eraseIfUnused(Id id) {
        db.sql("""
                UPDATE stripe_customers SET history = NULL, known = FALSE, had_address = FALSE, fetch_at = 0
                WHERE tenant_id = :tenant AND id = :id AND NOT EXISTS (
                    SELECT 1 FROM stripe_subscriptions WHERE tenant_id = :tenant AND customer_id = :id AND history <> '')""")
                .params(Map.of("tenant", id.tenantId(), "id", id.customerId()))
                .update();
    }

    Row lock(Id id) {
        db.sql("INSERT INTO stripe_customers (tenant_id, id) VALUES (?, ?) ON CONFLICT DO NOTHING")
                .params(id.tenantId(), id.customerId())
                .update();
        return db.sql("SELECT history, known, had_address FROM stripe_customers WHERE tenant_id = ? AND id = ?"
                        + db.forUpdate())
                .params(id.tenantId(), id.customerId())
                .query((row, n) -> read(row))
                .single();
    }

    static Row read(ResultSet row) throws SQLException {
        return new Row(row.getString("history"), row.getBoolean("known"), row.getBoolean("had_address"));
    }
}
