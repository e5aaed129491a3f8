package dev.tickler.store;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Repository;

/** Finds the reminders that could be sent now or soon, for the backlog. */
@Repository
public final class DueReminderQuery {
    /**
     * A scheduled reminder.
     *
     * @param sendAt for a parked reminder, the time at which it first fell due
     */
    public record DueReminder(ReminderId id, String tenantId, Instant sendAt, boolean parked) {}

    private static final String PARKED = Stream.of(Reason.values())
            .filter(Reason::parks)
            .map(reason -> "'" + reason + "'")
            .collect(joining(", ", "reason IN (", ")"));

    private final Database db;
    private final PauseRepository pauses;

    DueReminderQuery(Database db, PauseRepository pauses) {
        this.db = db;
        this.pauses = pauses;
    }

    /** Those that are parked or are due by that time, earliest first. Paused tenants are left out. */
    public List<DueReminder> find(Channel channel, Instant dueBy, int limit) {
        Set<String> paused = pauses.all().keySet();
        if (paused.contains(ContractKey.EVERY_TENANT)) {
            return List.of();
        }
        return db.sql("""
                SELECT id, tenant_id, CASE WHEN %1$s THEN due_at ELSE next_at END, coalesce(%1$s, FALSE) FROM reminders
                WHERE state = 'scheduled' AND channel = ? AND due_at <= ? AND (next_at <= ? OR %1$s) AND NOT (%2$s)
                ORDER BY due_at LIMIT ?""".formatted(PARKED, db.isAmong("tenant_id")))
                .params(channel.toString(), dueBy.toEpochMilli(), dueBy.toEpochMilli(), db.list(paused.stream()), limit)
                .query((row, n) -> new DueReminder(
                        new ReminderId(row.getString(1)),
                        row.getString(2),
                        Instant.ofEpochMilli(row.getLong(3)),
                        row.getBoolean(4)))
                .list();
    }

    /** Parked reminders that give a pause as their reason and are not paused, or the other way round. */
    public List<ReminderId> withOutdatedPause(int limit) {
        return db.sql("SELECT id FROM reminders WHERE " + PARKED + """
                 AND state = 'scheduled'
                AND (reason = 'paused') <> EXISTS (SELECT 1 FROM pauses WHERE pauses.tenant_id IN ('*', reminders.tenant_id))
                LIMIT ?""")
                .param(limit)
                .query((row, n) -> new ReminderId(row.getString(1)))
                .list();
    }

    /** Reminders that were claimed while they were parked, by a worker that has not recorded an outcome in time. */
    public List<Reminder> abandonedClaims(Instant now) {
        return db.sql("SELECT * FROM reminders WHERE " + PARKED + " AND state = 'sending' AND next_at <= ?")
                .param(now.toEpochMilli())
                .query(ReminderRepository::read)
                .list();
    }

    public List<Reminder> load(List<DueReminder> due) {
        Map<ReminderId, Reminder> byId = db
                .sql("SELECT * FROM reminders WHERE " + db.isAmong("id"))
                .param(db.list(due.stream().map(DueReminder::id)))
                .query(ReminderRepository::read)
                .list()
                .stream()
                .collect(toMap(Reminder::id, reminder -> reminder));
        return due.stream()
                .flatMap(one -> Stream.ofNullable(byId.get(one.id())))
                .toList();
    }
}
