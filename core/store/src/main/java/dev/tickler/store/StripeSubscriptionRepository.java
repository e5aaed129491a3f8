package dev.tickler.store;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/**
 * What Stripe has said about subscriptions. A changed subscription is due until its contract has been updated. An
 * erased one keeps its row with an empty history, so that later events about its customer can be recognised and
 * ignored.
 */
@Repository
public final class StripeSubscriptionRepository {
    private static final String DUE = """
            SELECT s.tenant_id, s.id, s.revision, s.history AS subscription, c.history, c.known, c.had_address
            FROM stripe_subscriptions s JOIN stripe_customers c ON c.tenant_id = s.tenant_id AND c.id = s.customer_id
            WHERE s.due_at <= ?
            """;

    /**
     * A subscription and its customer, as of one moment.
     *
     * @param revision grows with each change of either
     */
    public record Due(ContractKey key, long revision, String history, StripeCustomerRepository.Row customer) {}

    public record Waiting(String subscriptionId, String customerId, String reason, Instant since) {}

    private final Database db;

    StripeSubscriptionRepository(Database db) {
        this.db = db;
    }

    /**
     * The change is given the stored history, or null if there is none. Returns false, and keeps only the ids, if the
     * subscription's contract has been erased.
     */
    public boolean change(StripeCustomerRepository.Id customer, String id, Function<@Nullable String, String> change) {
        return db.write(() -> {
            new StripeCustomerRepository(db).lock(customer);
            ContractKey key = new ContractKey(customer.tenantId(), id);
            if (new ContractRepository(db).find(key).filter(Contract::erased).isPresent()) {
                erase(customer, id);
                return false;
            }
            String before = db.sql(
                            "SELECT history FROM stripe_subscriptions WHERE tenant_id = ? AND id = ? AND history <> ''")
                    .params(customer.tenantId(), id)
                    .query((row, n) -> row.getString("history"))
                    .optional()
                    .orElse(null);
            String after = change.apply(before);
            if (!after.equals(before)) {
                db.sql("""
                                INSERT INTO stripe_subscriptions (tenant_id, id, customer_id, history, revision, due_at)
                                VALUES (?, ?, ?, ?, 0, 0)
                                ON CONFLICT (tenant_id, id) DO UPDATE
                                SET history = excluded.history, revision = stripe_subscriptions.revision + 1, due_at = 0
                                """)
                        .params(customer.tenantId(), id, customer.customerId(), after)
                        .update();
            }
            return true;
        });
    }

    public List<Due> due(Instant now, int limit) {
        return db.sql(DUE + "ORDER BY s.due_at LIMIT ?")
                .params(now.toEpochMilli(), limit)
                .query(StripeSubscriptionRepository::readDue)
                .list();
    }

    public List<Due> dueOf(StripeCustomerRepository.Id customer, Instant now) {
        return db.sql(DUE + "AND s.tenant_id = ? AND s.customer_id = ?")
                .params(now.toEpochMilli(), customer.tenantId(), customer.customerId())
                .query(StripeSubscriptionRepository::readDue)
                .list();
    }

    /**
     * Records the result of updating the subscription's contract. A subscription that has changed meanwhile stays due.
     */
    public void recordResult(Due due, @Nullable String obstacle, @Nullable Instant dueAgain, Instant now) {
        db.write(() -> db.sql("""
                        UPDATE stripe_subscriptions
                        SET revision = revision + 1, due_at = ?, obstacle = ?,
                            waiting_since = CASE WHEN ? THEN coalesce(waiting_since, ?) END
                        WHERE tenant_id = ? AND id = ? AND revision = ?
                        """)
                .param(Columns.millis(dueAgain))
                .param(obstacle)
                .params(obstacle != null, now.toEpochMilli())
                .params(due.key().tenantId(), due.key().contractId(), due.revision())
                .update());
    }

    public void makeWaitingDue() {
        db.write(() -> db.sql("UPDATE stripe_subscriptions SET due_at = 0 WHERE obstacle IS NOT NULL")
                .update());
    }

    public List<Waiting> waiting(String tenantId, String afterId, int limit) {
        return db.sql("""
                        SELECT id, customer_id, obstacle, waiting_since FROM stripe_subscriptions
                        WHERE obstacle IS NOT NULL AND tenant_id = ? AND id > ? ORDER BY id LIMIT ?
                        """)
                .params(tenantId, afterId, limit)
                .query((row, n) -> new Waiting(
                        row.getString("id"),
                        row.getString("customer_id"),
                        row.getString("obstacle"),
                        Columns.instant(row, "waiting_since")))
                .list();
    }

    public Backlog backlog() {
        return Backlog.in(db, "stripe_subscriptions", "waiting_since", new WhereClause("obstacle IS NOT NULL"));
    }

    /** Forgets a subscription, and its customer too unless another needs them. False if there is no such subscription. */
    public boolean erase(ContractKey key) {
        Optional<StripeCustomerRepository.Id> customer = db.sql(
                        "SELECT customer_id FROM stripe_subscriptions WHERE tenant_id = ? AND id = ?")
                .params(key.tenantId(), key.contractId())
                .query((row, n) -> new StripeCustomerRepository.Id(key.tenantId(), row.getString(1)))
                .optional();
        customer.ifPresent(id -> db.run(() -> erase(id, key.contractId())));
        return customer.isPresent();
    }

    private void erase(StripeCustomerRepository.Id customer, String id) {
        StripeCustomerRepository customers = new StripeCustomerRepository(db);
        customers.lock(customer);
        db.sql("""
                INSERT INTO stripe_subscriptions (tenant_id, id, customer_id, history, revision) VALUES (?, ?, ?, '', 0)
                ON CONFLICT (tenant_id, id) DO UPDATE
                SET history = '', revision = stripe_subscriptions.revision + 1,
                    due_at = NULL, obstacle = NULL, waiting_since = NULL""").params(customer.tenantId(), id, customer.customerId()).update();
        customers.eraseIfUnused(customer);
    }

    /** Whether the customer has subscriptions, and the contract of each has been erased. */
    boolean areAllErased(StripeCustomerRepository.Id customer) {
        List<Boolean> erased = db.sql("""
                SELECT c.erased FROM stripe_subscriptions s LEFT JOIN contracts c ON c.id = s.tenant_id || '/' || s.id
                WHERE s.tenant_id = ? AND s.customer_id = ?""")
                .params(customer.tenantId(), customer.customerId())
                .query((row, n) -> row.getBoolean(1))
                .list();
        return !erased.isEmpty() && !erased.contains(false);
    }

    void makeDue(StripeCustomerRepository.Id customer) {
        db.sql("""
                UPDATE stripe_subscriptions SET revision = revision + 1, due_at = 0
                WHERE tenant_id = ? AND customer_id = ? AND history <> ''""").params(customer.tenantId(), customer.customerId()).update();
    }

    private static Due readDue(ResultSet row, int number) throws SQLException {
        return new Due(
                new ContractKey(row.getString("tenant_id"), row.getString("id")),
                row.getLong("revision"),
                row.getString("subscription"),
                StripeCustomerRepository.read(row));
    }
}
