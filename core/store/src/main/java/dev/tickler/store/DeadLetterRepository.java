package dev.tickler.store;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.FailureCause;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/**
 * The open dead letters, which are the reminders in the state {@code dead-lettered}. A dead letter is therefore listed
 * as soon as its last failure is committed, and never expires.
 */
@Repository
public final class DeadLetterRepository {
    /** A place in the list, which is ordered oldest first. */
    public record Cursor(Instant failedAt, ReminderId id) {
        public static final Cursor START = new Cursor(Instant.EPOCH, new ReminderId(""));

        public static Cursor after(Reminder reminder) {
            return new Cursor(reminder.failure().failedAt(), reminder.id());
        }
    }

    /** A null matches anything, as does the tenant {@code *}. */
    public record Filter(
            String tenantId,
            @Nullable String contractId,
            @Nullable Channel channel,
            @Nullable Reason reason,
            @Nullable String code,
            @Nullable Instant failedSince,
            @Nullable Instant failedBy) {}

    private static final int PAGE_SIZE = 250;

    private final Database db;

    DeadLetterRepository(Database db) {
        this.db = db;
    }

    /** Oldest first, read from the database as the stream is consumed. */
    public Stream<Reminder> matching(Filter filter, Cursor cursor) {
        return Stream.iterate(
                        page(filter, cursor, PAGE_SIZE),
                        page -> !page.isEmpty(),
                        page -> page(filter, Cursor.after(page.getLast()), PAGE_SIZE))
                .flatMap(List::stream)
                .filter(reminder -> filter.code() == null
                        || FailureCause.of(reminder).code().equals(filter.code()));
    }

    private List<Reminder> page(Filter filter, Cursor cursor, int limit) {
        return new WhereClause(
                        "state = 'dead-lettered' AND (failed_at, id) > (?, ?)",
                        cursor.failedAt().toEpochMilli(),
                        cursor.id().value())
                .tenant(filter.tenantId())
                .and(
                        "contract = tenant_id || '/' || ?",
                        new IdResolver(db).resolveFilter(filter.tenantId(), filter.contractId()))
                .and("channel = ?", Columns.text(filter.channel()))
                .and("failure_reason = ?", Columns.text(filter.reason()))
                .and("failed_at >= ?", Columns.millis(filter.failedSince()))
                .and("failed_at <= ?", Columns.millis(filter.failedBy()))
                .in(db, "SELECT * FROM reminders WHERE %s ORDER BY failed_at, id LIMIT " + limit)
                .query(ReminderRepository::read)
                .list();
    }

    public List<ReminderId> ids() {
        return db.sql("SELECT id FROM reminders WHERE state = 'dead-lettered'")
                .query((row, n) -> new ReminderId(row.getString(1)))
                .list();
    }
}
