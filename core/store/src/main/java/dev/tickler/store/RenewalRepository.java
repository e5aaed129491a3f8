package dev.tickler.store;

import static dev.tickler.store.Columns.instantOrNull;
import static dev.tickler.store.Columns.millis;
import static dev.tickler.store.Columns.text;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.coverage.UncoveredReason;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** The table of renewals and their coverage. Only {@link PlanWriter} writes to it. */
@Repository
public final class RenewalRepository {
    private final Database db;

    RenewalRepository(Database db) {
        this.db = db;
    }

    /** In order of date. */
    public List<RenewalStatus> of(Collection<ContractKey> contracts) {
        return db.sql("SELECT * FROM renewals WHERE " + db.isAmong("contract") + " ORDER BY renewal_date")
                .param(db.list(contracts.stream()))
                .query(RenewalRepository::read)
                .list();
    }

    /** Those whose date has not passed, in order of date. */
    public List<RenewalStatus> notPassed(Collection<ContractKey> contracts, Instant now) {
        return db.sql("SELECT * FROM renewals WHERE " + db.isAmong("contract")
                        + " AND passes_at > ? ORDER BY renewal_date")
                .params(db.list(contracts.stream()), now.toEpochMilli())
                .query(RenewalRepository::read)
                .list();
    }

    /** In order of date. */
    List<RenewalStatus> findAll(Collection<RenewalKey> keys) {
        return keys.isEmpty()
                ? List.of()
                : db.sql("SELECT * FROM renewals WHERE " + RenewalKey.isAmong(db) + " ORDER BY renewal_date")
                        .params(RenewalKey.parameters(db, keys))
                        .query(RenewalRepository::read)
                        .list();
    }

    public RenewalQuery matching(RenewalQuery.Filter filter) {
        return new RenewalQuery(db, filter);
    }

    /** Some contracts with a deadline that has ended since they were last planned. */
    List<ContractKey> dueForReview(Instant now, int limit) {
        return db.sql("SELECT contract FROM renewals WHERE review_at <= ? ORDER BY review_at LIMIT ?")
                .params(now.toEpochMilli(), limit)
                .query((row, n) -> ContractKey.parse(row.getString(1)))
                .list();
    }

    void delete(Collection<RenewalStatus> statuses) {
        db.batch(
                "DELETE FROM renewals WHERE contract = ? AND renewal_date = ?",
                statuses,
                status -> List.of(
                        status.contract().toString(), status.renewal().date().toString()));
    }

    void save(Collection<RenewalStatus> statuses) {
        db.batch("""
                INSERT INTO renewals (
                    contract, renewal_date, tenant_id, deadline, time_zone, passes_at, owner,
                    coverage, reason, acknowledged_at, next_reminder_at, review_at)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (contract, renewal_date) DO UPDATE SET
                    deadline = excluded.deadline, time_zone = excluded.time_zone, passes_at = excluded.passes_at,
                    owner = excluded.owner, coverage = excluded.coverage, reason = excluded.reason,
                    acknowledged_at = excluded.acknowledged_at, next_reminder_at = excluded.next_reminder_at,
                    review_at = excluded.review_at""", statuses, RenewalRepository::columns);
    }

    private static List<@Nullable Object> columns(RenewalStatus status) {
        Renewal renewal = status.renewal();
        return Arrays.<@Nullable Object>asList(
                text(status.contract()),
                text(renewal.date()),
                status.contract().tenantId(),
                text(renewal.deadline()),
                text(renewal.zone()),
                millis(renewal.passesAt()),
                status.owner(),
                text(status.coverage()),
                text(status.reason()),
                millis(status.acknowledgedAt()),
                millis(status.nextReminderAt()),
                millis(status.reviewAt()));
    }

    static RenewalStatus read(ResultSet row, int number) throws SQLException {
        return new RenewalStatus(
                ContractKey.parse(row.getString("contract")),
                Columns.renewal(row),
                row.getString("owner"),
                EnumCodes.parse(Coverage.class, row.getString("coverage")),
                Columns.parsedOrNull(row, "reason", code -> EnumCodes.parse(UncoveredReason.class, code)),
                instantOrNull(row, "acknowledged_at"),
                instantOrNull(row, "next_reminder_at"),
                instantOrNull(row, "review_at"));
    }
}
