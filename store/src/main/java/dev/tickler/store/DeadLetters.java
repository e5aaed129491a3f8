package dev.tickler.store;

import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import java.time.Instant;
import java.util.List;

/**
 * The open dead letters: reminders in the state {@code dead-lettered}. Being the same row, a dead letter is listed in
 * the very transaction that records the last failure, and nothing ever expires it.
 */
public final class DeadLetters {
    /** A place in the list, which is ordered oldest first. */
    public record Cursor(Instant failedAt, ReminderId id) {
        public static final Cursor START = new Cursor(Instant.EPOCH, new ReminderId(""));

        public static Cursor after(Reminder reminder) {
            return new Cursor(reminder.failure().failedAt(), reminder.id());
        }
    }

    private final Database db;

    DeadLetters(Database db) {
        this.db = db;
    }

    public List<Reminder> page(Cursor cursor, int limit) {
        return db.sql("""
                SELECT * FROM reminders WHERE state = 'dead-lettered' AND (failed_at, id) > (?, ?)
                ORDER BY failed_at, id LIMIT ?""")
                .params(cursor.failedAt().toEpochMilli(), cursor.id().value(), limit)
                .query(Reminders::read)
                .list();
    }

    public List<ReminderId> ids() {
        return db.sql("SELECT id FROM reminders WHERE state = 'dead-lettered'")
                .query((row, n) -> new ReminderId(row.getString(1)))
                .list();
    }

    public Reminders.Backlog backlog() {
        return db.sql("SELECT count(*) AS total, min(failed_at) AS oldest FROM reminders WHERE state = 'dead-lettered'")
                .query(Reminders.Backlog::read)
                .single();
    }
}
