package dev.tickler.store;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractKey;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.springframework.stereotype.Repository;

/**
 * Contracts that must be planned again because of something that they share: an address, a channel or a restore. The
 * transaction that makes such a change only queues them, because locking them all could take long or deadlock.
 */
@Repository
final class ReviewQueue {
    private final Database db;

    ReviewQueue(Database db) {
        this.db = db;
    }

    void addContractsWith(String address) {
        add(new WhereClause("address = ?", address));
    }

    /** Queues the contracts with a reminder on the channel and a deadline ahead. */
    void addContractsUsing(Channel channel) {
        add(new WhereClause(
                "channel = ? AND contract IN (SELECT contract FROM renewals WHERE review_at IS NOT NULL)",
                channel.toString()));
    }

    /** Queues the contracts with a pending reminder whose step came before that time. */
    void addContractsOwedSince(Instant instant) {
        add(new WhereClause("next_at IS NOT NULL AND step_at < ?", instant.toEpochMilli()));
    }

    private void add(WhereClause reminders) {
        reminders
                .in(db, "INSERT INTO reviews (contract) SELECT DISTINCT contract FROM reminders WHERE %s")
                .update();
    }

    void add(Collection<ContractKey> contracts, Instant dueAt) {
        db.batch(
                "INSERT INTO reviews (contract, due_at) VALUES (?, ?)",
                contracts,
                contract -> List.of(contract.toString(), dueAt.toEpochMilli()));
    }

    boolean hasAnyDueAfter(Instant time) {
        return !db.sql("SELECT id FROM reviews WHERE due_at > ? LIMIT 1")
                .param(time.toEpochMilli())
                .query()
                .singleColumn()
                .isEmpty();
    }

    boolean hasNoneDueBy(Instant time) {
        return db.sql("SELECT id FROM reviews WHERE due_at <= ? LIMIT 1")
                .param(time.toEpochMilli())
                .query()
                .singleColumn()
                .isEmpty();
    }

    /** Takes contracts that are due. They leave the queue only if the caller's transaction commits. */
    List<ContractKey> take(Instant dueBy, int limit) {
        return db.sql("DELETE FROM reviews WHERE id IN (SELECT id FROM reviews WHERE due_at <= ? ORDER BY id LIMIT ?"
                        + db.skippingLocked() + ") RETURNING contract")
                .params(dueBy.toEpochMilli(), limit)
                .query((row, n) -> ContractKey.parse(row.getString(1)))
                .list();
    }
}
