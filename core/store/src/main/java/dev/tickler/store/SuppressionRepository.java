package dev.tickler.store;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.Hashes;
import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.NormalForm;
import dev.tickler.domain.reminder.ReminderKey;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.springframework.stereotype.Repository;

/** The addresses that get no messages because they opted out or bounced. An erased address is kept as a hash. */
@Repository
public final class SuppressionRepository {

    public record Suppression(String address, String tenantId, Reason reason, Instant since) {}

    private record Row(String address, String tenantId, Reason reason) {}

    /** The suppressions of some addresses at one moment. */
    static final class Snapshot {
        private final Set<Row> rows;

        private Snapshot(Set<Row> rows) {
            this.rows = rows;
        }

        /** An opt-out comes first, since a bounce would lead to an SMS or a dead letter. */
        Optional<Reason> reasonFor(String tenantId, String address) {
            return Stream.of(Reason.OPTED_OUT, Reason.ADDRESS_BOUNCED)
                    .filter(reason -> !rows.isEmpty()
                            && spellingsOf(address)
                                    .anyMatch(stored -> rows.contains(new Row(stored, tenantId, reason))
                                            || rows.contains(new Row(stored, ContractKey.EVERY_TENANT, reason))))
                    .findFirst();
        }
    }

    private final Database db;
    private final ReviewQueue reviews;
    private final InstantSource clock;

    SuppressionRepository(Database db, ReviewQueue reviews, InstantSource clock) {
        this.db = db;
        this.reviews = reviews;
        this.clock = clock;
    }

    /** False if it was suppressed for that reason already. */
    public boolean add(String tenantId, String address, Reason reason) {
        return !ReminderKey.isErased(address)
                && change(address, () -> insert(new Suppression(address, tenantId, reason, clock.instant())));
    }

    /** The coverage of every contract with the address depends on the change, so they are queued for review. */
    private boolean change(String address, IntSupplier changedRows) {
        return db.write(() -> {
            boolean changed = changedRows.getAsInt() > 0;
            if (changed) {
                reviews.addContractsWith(address);
            }
            return changed;
        });
    }

    private int insert(Suppression one) {
        return db.sql("""
                INSERT INTO suppressions (address, tenant_id, reason, created_at) VALUES (?, ?, ?, ?)
                ON CONFLICT DO NOTHING""")
                .params(
                        one.address(),
                        one.tenantId(),
                        one.reason().toString(),
                        one.since().toEpochMilli())
                .update();
    }

    public void lift(String tenantId, String address, Reason reason) {
        change(
                address,
                () -> db.sql(
                                "DELETE FROM suppressions WHERE address IN (:spellings) AND reason = :reason AND :tenant IN (tenant_id, '*')")
                        .params(Map.of(
                                "spellings",
                                spellingsOf(address).toList(),
                                "reason",
                                reason.toString(),
                                "tenant",
                                tenantId))
                        .update());
    }

    /** Lifts just these suppressions of the address, and returns false if there were none. */
    public boolean remove(String address, List<Suppression> suppressions) {
        return change(
                address, () -> suppressions.stream().mapToInt(this::delete).sum());
    }

    private int delete(Suppression one) {
        return db.sql("DELETE FROM suppressions WHERE address = ? AND tenant_id = ? AND reason = ?")
                .params(one.address(), one.tenantId(), one.reason().toString())
                .update();
    }

    /** A page of the addresses that are suppressed under any of these tenant ids, in order. */
    public List<String> addresses(List<String> tenantIds, String after, int limit) {
        return db.sql("""
                SELECT DISTINCT address FROM suppressions WHERE tenant_id IN (:tenants) AND address > :after
                ORDER BY address LIMIT :limit""")
                .params(Map.of("tenants", tenantIds, "after", after, "limit", limit))
                .query((row, n) -> row.getString(1))
                .list();
    }

    /** The suppressions of these addresses that apply to the tenant. */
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
                        EnumCodes.parse(Reason.class, row.getString("reason")),
                        Columns.instant(row, "created_at")))
                .list();
    }

    /** The ways in which an address may be stored: as it is, or as the hash of one of its spellings. */
    public static Stream<String> spellingsOf(String address) {
        return Stream.concat(
                Stream.of(address), NormalForm.likelySpellings(address).map(SuppressionRepository::hashed));
    }

    /** Replaces the addresses with their hashes in the suppressions that apply to the tenant. They stay in effect. */
    void replaceWithHashes(String tenantId, Set<String> addresses) {
        for (Suppression one : of(tenantId, List.copyOf(addresses))) {
            delete(one);
            insert(new Suppression(hashed(one.address()), one.tenantId(), one.reason(), one.since()));
        }
    }

    static String hashed(String address) {
        return "hashed:" + Hashes.of(address);
    }

    Snapshot snapshotOf(Stream<String> addresses) {
        return new Snapshot(db.sql("SELECT address, tenant_id, reason FROM suppressions WHERE " + db.isAmong("address"))
                .param(db.list(addresses.distinct().flatMap(SuppressionRepository::spellingsOf)))
                .query((row, n) ->
                        new Row(row.getString(1), row.getString(2), EnumCodes.parse(Reason.class, row.getString(3))))
                .set());
    }
}
