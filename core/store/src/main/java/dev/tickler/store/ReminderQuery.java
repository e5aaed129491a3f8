package dev.tickler.store;

import static dev.tickler.store.ReminderCounts.DAY_MILLIS;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The reminders that match a filter, in order of due time. */
public final class ReminderQuery {
    /**
     * A null matches anything, as does the tenant {@code *}.
     *
     * @param from the earliest due time
     * @param to the latest due time
     * @param overdueAt keeps only the reminders that are overdue at this instant
     */
    public record Filter(
            String tenantId,
            @Nullable String contractId,
            @Nullable Instant from,
            @Nullable Instant to,
            @Nullable Set<ReminderState> states,
            @Nullable Reason reason,
            @Nullable Channel channel,
            @Nullable Instant overdueAt) {}

    /** A place in the list. */
    public record Cursor(Instant dueAt, ReminderId id) {
        public static final Cursor START = new Cursor(Instant.EPOCH, new ReminderId(""));

        public static Cursor after(Reminder reminder) {
            return new Cursor(reminder.plan().dueAt(), reminder.id());
        }
    }

    private final Database db;
    private final Filter filter;
    private final Set<ReminderState> states;

    ReminderQuery(Database db, Filter filter) {
        this.db = db;
        this.filter = filter;
        this.states = filter.states() == null ? Set.of(ReminderState.values()) : filter.states();
    }

    /** Joins the cursor and the filter's start into one lower bound, because SQLite would seek by only one of two. */
    public List<Reminder> page(Cursor after, int limit) {
        List<Object> start = after.dueAt().toEpochMilli() < firstMilli()
                ? List.of(firstMilli(), "")
                : List.of(after.dueAt().toEpochMilli(), after.id().value());
        return rows(new WhereClause("due_at <= ?", lastMilli())).page(start, limit, ReminderRepository::read);
    }

    /** Whole days come from {@link ReminderCounts}. The parts of a day before and after them are counted by row. */
    public long count() {
        long firstDay = Math.ceilDiv(firstMilli(), DAY_MILLIS);
        long endDay = Math.floorDiv(lastMilli() + 1, DAY_MILLIS);
        if (firstDay >= endDay || filter.contractId() != null || filter.overdueAt() != null) {
            return countRows(firstMilli(), lastMilli());
        }
        WhereClause wholeDays = new WhereClause("day >= ? AND day < ?", firstDay, endDay)
                .and(db.isAmong("state"), db.list(states.stream()))
                .and("channel = ?", Columns.text(filter.channel()))
                .and("reason = ?", Columns.text(filter.reason()));
        return countRows(firstMilli(), firstDay * DAY_MILLIS - 1)
                + new ReminderCounts(db).sum(filter.tenantId(), wholeDays)
                + countRows(endDay * DAY_MILLIS, lastMilli());
    }

    private long firstMilli() {
        return filter.from() == null ? 0 : filter.from().toEpochMilli();
    }

    private long lastMilli() {
        return Stream.of(filter.to(), filter.overdueAt())
                .filter(Objects::nonNull)
                .mapToLong(Instant::toEpochMilli)
                .min()
                .orElse(Long.MAX_VALUE - 1);
    }

    private long countRows(long firstMilli, long lastMilli) {
        return rows(new WhereClause("due_at BETWEEN ? AND ?", firstMilli, lastMilli))
                .count();
    }

    private KeysetQuery rows(WhereClause due) {
        WhereClause common = due.tenant(filter.tenantId()).and("reason = ?", Columns.text(filter.reason()));
        if (filter.overdueAt() != null) {
            common.and(ReminderStats.overdueAt(filter.overdueAt()));
        }
        List<Channel> channels = filter.channel() == null ? List.of(Channel.values()) : List.of(filter.channel());
        List<WhereClause> ranges = states.stream()
                .flatMap(state -> channels.stream()
                        .map(channel -> new WhereClause(
                                        "state = ? AND channel = ?", state.toString(), channel.toString())
                                .and(common)))
                .toList();
        return new KeysetQuery(
                db,
                "reminders",
                List.of("due_at", "id"),
                KeysetQuery.contractKeys(db, filter.tenantId(), filter.contractId()),
                ranges);
    }
}
