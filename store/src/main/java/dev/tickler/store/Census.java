package dev.tickler.store;

import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.State;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;

/** Counts for an overview, of one tenant or of {@code *}. */
public final class Census {
    /** The reminders that fall due on one day, in UTC. */
    public record Day(LocalDate date, long email, long sms) {}

    private final Database db;

    Census(Database db) {
        this.db = db;
    }

    /** Those that are neither cancelled nor erased. */
    public long contracts(String tenantId) {
        return new Where("NOT cancelled AND terms IS NOT NULL")
                .tenant(tenantId)
                .in(db, "SELECT count(*) FROM contracts WHERE %s")
                .query((row, n) -> row.getLong(1))
                .single();
    }

    public Backlog overdue(String tenantId, Instant now) {
        return overdue(pendingBy(now).tenant(tenantId), now);
    }

    public Backlog overdue(Channel channel, Instant now) {
        return overdue(pendingBy(now).and("channel = ?", channel.toString()), now);
    }

    /** Due and unsent, other than those that wait on purpose: for a resume or for the morning. */
    private Backlog overdue(Where pending, Instant now) {
        return Backlog.in(
                db,
                "reminders",
                "due_at",
                pending.and(
                        "state = 'scheduled' AND (next_at <= ? OR coalesce(reason, '') NOT IN ('paused', 'quiet-hours'))",
                        now.toEpochMilli()));
    }

    public Backlog unknown(String tenantId, Instant now) {
        return unknown(pendingBy(now).tenant(tenantId));
    }

    public Backlog unknown(Channel channel, Instant now) {
        return unknown(pendingBy(now).and("channel = ?", channel.toString()));
    }

    private Backlog unknown(Where pending) {
        return Backlog.in(db, "reminders", "due_at", pending.and("state = ?", State.UNKNOWN.toString()));
    }

    public Backlog deadLetters(String tenantId) {
        return Backlog.in(db, "reminders", "failed_at", new Where("state = 'dead-lettered'").tenant(tenantId));
    }

    /** Every day from today on, the empty ones too. Today counts only what is still to come. */
    public List<Day> upcoming(String tenantId, Instant now, int days) {
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        LocalDate end = today.plusDays(days);
        Map<LocalDate, Day> busy = pendingBy(
                        end.atStartOfDay(ZoneOffset.UTC).toInstant().minusMillis(1))
                .and("due_at > ?", now.toEpochMilli())
                .tenant(tenantId)
                .in(db, """
                        SELECT due_at / 86400000 AS day,
                               count(*) FILTER (WHERE channel = 'email') AS email,
                               count(*) FILTER (WHERE channel = 'sms') AS sms
                        FROM reminders WHERE %s GROUP BY 1""")
                .query((row, n) ->
                        new Day(LocalDate.ofEpochDay(row.getLong("day")), row.getLong("email"), row.getLong("sms")))
                .list()
                .stream()
                .collect(toMap(Day::date, day -> day));
        return today.datesUntil(end)
                .map(date -> busy.getOrDefault(date, new Day(date, 0, 0)))
                .toList();
    }

    private static Where pendingBy(Instant instant) {
        return new Where("next_at IS NOT NULL AND due_at <= ?", instant.toEpochMilli());
    }
}
