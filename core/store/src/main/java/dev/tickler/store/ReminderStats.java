package dev.tickler.store;

import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.calendar.Channel;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Repository;

/** Counts for an overview, of one tenant or of {@code *}. */
@Repository
public final class ReminderStats {
    /** The reminders that fall due on one day, in UTC. */
    public record Day(LocalDate date, long email, long sms) {}

    private final Database db;

    ReminderStats(Database db) {
        this.db = db;
    }

    /** The number of contracts that are neither cancelled nor erased. */
    public long contracts(String tenantId) {
        return new WhereClause("NOT cancelled AND terms IS NOT NULL")
                .tenant(tenantId)
                .in(db, "SELECT count(*) FROM contracts WHERE %s")
                .query((row, n) -> row.getLong(1))
                .single();
    }

    public Backlog overdue(String tenantId, Instant now) {
        return backlog(overdueAt(now).and(anyChannel()).tenant(tenantId));
    }

    public Backlog overdue(Channel channel, Instant now) {
        return backlog(overdueAt(now).and("channel = ?", channel.toString()));
    }

    /** Matches the reminders that are due and unsent, except those that wait for a pause or the quiet hours to end. */
    static WhereClause overdueAt(Instant now) {
        return new WhereClause("state = 'scheduled' AND due_at <= ?", now.toEpochMilli())
                .and("(next_at <= ? OR coalesce(reason, '') NOT IN ('paused', 'quiet-hours'))", now.toEpochMilli());
    }

    /** The reminders that fell due during a pause, and wait for it to be lifted. */
    public Backlog held(String tenantId) {
        return backlog(new WhereClause("reason = 'paused' AND state = 'scheduled'")
                .and(anyChannel())
                .tenant(tenantId));
    }

    public Backlog unknown(String tenantId) {
        return backlog(new WhereClause("state = 'unknown'").tenant(tenantId));
    }

    public Backlog unknown(Channel channel) {
        return backlog(new WhereClause("state = 'unknown' AND channel = ?", channel.toString()));
    }

    private Backlog backlog(WhereClause reminders) {
        return Backlog.in(db, "reminders", "due_at", reminders);
    }

    /** The dead letters whose outcome is unknown. */
    public Backlog unknownDeadLetters(String tenantId) {
        return Backlog.in(
                db,
                "reminders",
                "failed_at",
                new WhereClause("state = 'dead-lettered' AND failure_reason = 'outcome-unknown'").tenant(tenantId));
    }

    public Backlog deadLetters(String tenantId) {
        return Backlog.in(db, "reminders", "failed_at", new WhereClause("state = 'dead-lettered'").tenant(tenantId));
    }

    /** The reminders due on each day from today on, including empty days. Today counts only those still to come. */
    public List<Day> upcoming(String tenantId, Instant now, int days) {
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        LocalDate end = today.plusDays(days);
        Map<LocalDate, Day> byDate = new WhereClause("state = 'scheduled' AND due_at > ?", now.toEpochMilli())
                        .and(
                                "due_at < ?",
                                end.atStartOfDay(ZoneOffset.UTC).toInstant().toEpochMilli())
                        .and(anyChannel())
                        .tenant(tenantId)
                        .in(db, """
                        SELECT due_at / 86400000 AS day,
                               count(*) FILTER (WHERE channel = 'email') AS email,
                               count(*) FILTER (WHERE channel = 'sms') AS sms
                        FROM reminders WHERE %s GROUP BY 1""")
                        .query((row, n) -> new Day(
                                LocalDate.ofEpochDay(row.getLong("day")), row.getLong("email"), row.getLong("sms")))
                        .list()
                        .stream()
                        .collect(toMap(Day::date, day -> day));
        return today.datesUntil(end)
                .map(date -> byDate.getOrDefault(date, new Day(date, 0, 0)))
                .toList();
    }

    /** Excludes nothing. The indexes have the channel before the due time, so a range of times needs it named. */
    private static WhereClause anyChannel() {
        return new WhereClause("channel IN ('email', 'sms')");
    }
}
