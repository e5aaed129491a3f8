package dev.tickler.store;

import dev.tickler.domain.Codes;
import dev.tickler.domain.reminder.Reason;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Slot;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Addresses that must not be written to, because they opted out or bounced. */
public final class Suppressions {
    public static final String EVERY_TENANT = "*";

    public record Suppression(String address, String tenantId, Reason reason, Instant since) {}

    private record Row(String address, String tenantId, Reason reason) {}

    /** The suppressions of some addresses at one moment. */
    static final class Snapshot {
        private final Set<Row> rows;

        private Snapshot(Set<Row> rows) {
            this.rows = rows;
        }

        /** An opt-out comes first, since a bounce would lead to an SMS or a dead letter. */
        @Nullable
        Reason reasonFor(Reminder reminder) {
            Slot slot = reminder.slot();
            return Stream.of(Reason.OPTED_OUT, Reason.ADDRESS_BOUNCED)
                    .filter(reason -> rows.contains(
                                    new Row(slot.address(), slot.contract().tenantId(), reason))
                            || rows.contains(new Row(slot.address(), EVERY_TENANT, reason)))
                    .findFirst()
                    .orElse(null);
        }
    }

    private final Database db;
    private final InstantSource clock;

    Suppressions(Database db, InstantSource clock) {
        this.db = db;
        this.clock = clock;
    }

    public void add(String tenantId, String address, Reason reason) {
        db.write(() -> db.sql("""
                INSERT INTO suppressions (address, tenant_id, reason, created_at) VALUES (?, ?, ?, ?)
                ON CONFLICT DO NOTHING""")
                .params(address, tenantId, reason.toString(), clock.millis())
                .update());
    }

    public void lift(String tenantId, String address, Reason reason) {
        db.write(() -> db.sql(
                        "DELETE FROM suppressions WHERE address = :address AND reason = :reason AND :tenant IN (tenant_id, '*')")
                .params(Map.of("address", address, "reason", reason.toString(), "tenant", tenantId))
                .update());
    }

    /** Just this one. Even if it is for every tenant, those that tenants have of their own stay. */
    public void remove(Suppression one) {
        db.write(() -> db.sql("DELETE FROM suppressions WHERE address = ? AND tenant_id = ? AND reason = ?")
                .params(one.address(), one.tenantId(), one.reason().toString())
                .update());
    }

    /** The next few addresses, in order, that the tenant must not write to. */
    public List<String> addresses(String tenantId, String after, int limit) {
        return db.sql("""
                SELECT DISTINCT address FROM suppressions WHERE tenant_id IN (?, '*') AND address > ?
                ORDER BY address LIMIT ?""")
                .params(tenantId, after, limit)
                .query((row, n) -> row.getString(1))
                .list();
    }

    /** What keeps the tenant from writing to these addresses. */
    public List<Suppression> of(String tenantId, List<String> addresses) {
        if (addresses.isEmpty()) {
            return List.of();
        }
        return db.sql("""
                SELECT * FROM suppressions WHERE tenant_id IN (:tenant, '*') AND address IN (:addresses)
                ORDER BY address, created_at""")
                .params(Map.of("tenant", tenantId, "addresses", addresses))
                .query((row, n) -> new Suppression(
                        row.getString("address"),
                        row.getString("tenant_id"),
                        Codes.parse(Reason.class, row.getString("reason")),
                        Columns.instant(row, "created_at")))
                .list();
    }

    Snapshot concerning(Collection<Reminder> reminders) {
        return new Snapshot(db.sql("SELECT address, tenant_id, reason FROM suppressions WHERE address IN (:addresses)")
                .param(
                        "addresses",
                        reminders.stream()
                                .map(reminder -> reminder.slot().address())
                                .toList())
                .query((row, n) ->
                        new Row(row.getString(1), row.getString(2), Codes.parse(Reason.class, row.getString(3))))
                .set());
    }
}
