package dev.tickler.store;

import dev.tickler.domain.Codes;
import dev.tickler.domain.Hashes;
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

/** Addresses that must not be written to, because they opted out or bounced. After an erasure only its hash is kept. */
public final class Suppressions {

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
                    .filter(reason -> spellingsOf(slot.address())
                            .anyMatch(address -> rows.contains(
                                            new Row(address, slot.contract().tenantId(), reason))
                                    || rows.contains(new Row(address, Store.EVERY_TENANT, reason))))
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
        if (!Slot.isErased(address)) {
            insert(new Suppression(address, tenantId, reason, clock.instant()));
        }
    }

    private void insert(Suppression one) {
        db.write(() -> db.sql("""
                INSERT INTO suppressions (address, tenant_id, reason, created_at) VALUES (?, ?, ?, ?)
                ON CONFLICT DO NOTHING""")
                .params(
                        one.address(),
                        one.tenantId(),
                        one.reason().toString(),
                        one.since().toEpochMilli())
                .update());
    }

    public void lift(String tenantId, String address, Reason reason) {
        db.write(() -> db.sql(
                        "DELETE FROM suppressions WHERE address IN (:spellings) AND reason = :reason AND :tenant IN (tenant_id, '*')")
                .params(Map.of(
                        "spellings", spellingsOf(address).toList(), "reason", reason.toString(), "tenant", tenantId))
                .update());
    }

    /** Just this one. Even if it is for every tenant, those that tenants have of their own stay. */
    public void remove(Suppression one) {
        db.write(() -> db.sql("DELETE FROM suppressions WHERE address = ? AND tenant_id = ? AND reason = ?")
                .params(one.address(), one.tenantId(), one.reason().toString())
                .update());
    }

    /** The next few addresses, in order, that are suppressed under any of these tenant ids. */
    public List<String> addresses(List<String> tenantIds, String after, int limit) {
        return db.sql("""
                SELECT DISTINCT address FROM suppressions WHERE tenant_id IN (:tenants) AND address > :after
                ORDER BY address LIMIT :limit""")
                .params(Map.of("tenants", tenantIds, "after", after, "limit", limit))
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

    /** The two ways in which an address may be stored. */
    public static Stream<String> spellingsOf(String address) {
        return Stream.of(address, concealed(address));
    }

    /** Replaces the addresses by their hashes, in what holds for the tenant. An opt-out goes on holding. */
    void conceal(String tenantId, Set<String> addresses) {
        for (Suppression one : of(tenantId, List.copyOf(addresses))) {
            remove(one);
            insert(new Suppression(concealed(one.address()), one.tenantId(), one.reason(), one.since()));
        }
    }

    private static String concealed(String address) {
        return "hashed:" + Hashes.of(address);
    }

    Snapshot concerning(Collection<Reminder> reminders) {
        return new Snapshot(db.sql("SELECT address, tenant_id, reason FROM suppressions WHERE " + db.isAmong("address"))
                .param(db.list(reminders.stream()
                        .flatMap(reminder -> spellingsOf(reminder.slot().address()))))
                .query((row, n) ->
                        new Row(row.getString(1), row.getString(2), Codes.parse(Reason.class, row.getString(3))))
                .set());
    }
}
