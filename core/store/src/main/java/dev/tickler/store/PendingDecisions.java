package dev.tickler.store;

import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.stereotype.Repository;

/**
 * The decisions on dead letters that no worker has carried out yet, at most one for each. A restart loses none.
 *
 * <p>A discard replaces a waiting redrive, but a redrive never replaces a waiting discard. Both placing an order and
 * carrying one out lock its row first, so a discard that {@link #place} accepts cannot be overtaken by a redrive.
 */
@Repository
public final class PendingDecisions {
    /** Orders that are later than this were held up, and are not to make up for it in a burst. */
    private static final Duration HELD_UP = Duration.ofSeconds(3);

    /** A decision about one failure of a reminder. It says nothing about a later one. */
    public record Order(ReminderId reminder, String tenantId, Instant failedAt, Decision decision, String actor) {
        public static Order of(Reminder reminder, Decision decision, String actor) {
            return new Order(
                    reminder.id(),
                    reminder.key().contract().tenantId(),
                    reminder.failure().failedAt(),
                    decision,
                    actor);
        }

        public boolean stillConcerns(Reminder current) {
            return current.is(ReminderState.DEAD_LETTERED)
                    && current.failure().failedAt().equals(failedAt);
        }
    }

    private final Database db;
    private final InstantSource clock;

    PendingDecisions(Database db, InstantSource clock) {
        this.db = db;
        this.clock = clock;
    }

    /**
     * Gives them their turns from now on, and returns those that were accepted. An order is not accepted if its dead
     * letter has closed or failed again, or if it is a redrive and a discard is waiting.
     */
    public List<Order> place(List<Order> orders, int perSecond) {
        return db.write(() -> {
            upsert(orders, perSecond);
            Set<Order> waiting =
                    Set.copyOf(waitingFor(orders.stream().map(Order::reminder)).values());
            return orders.stream().filter(waiting::contains).toList();
        });
    }

    /**
     * Places the order and takes it out again in one transaction, in which {@code action} carries it out. If a discard
     * was waiting, the action is given that in place of a redrive. Returns what the action returns.
     */
    public boolean carryOut(Order order, Predicate<Order> action) {
        return db.write(() -> {
            upsert(List.of(order), 1);
            return db.sql("DELETE FROM orders WHERE reminder_id = ? AND failed_at = ? RETURNING *")
                    .params(order.reminder().value(), order.failedAt().toEpochMilli())
                    .query(PendingDecisions::read)
                    .optional()
                    .filter(action)
                    .isPresent();
        });
    }

    /** The order that waits for each of these dead letters, where there is one about its present failure. */
    public Map<ReminderId, Order> waitingFor(Stream<ReminderId> deadLetters) {
        return db
                .sql("""
                        SELECT orders.* FROM orders JOIN reminders ON reminders.id = orders.reminder_id
                        WHERE reminders.state = 'dead-lettered' AND reminders.failed_at = orders.failed_at AND\s""" + db.isAmong("orders.reminder_id"))
                .param(db.list(deadLetters))
                .query(PendingDecisions::read)
                .list()
                .stream()
                .collect(toMap(Order::reminder, order -> order));
    }

    public Optional<Order> waitingFor(ReminderId deadLetter) {
        return Optional.ofNullable(waitingFor(Stream.of(deadLetter)).get(deadLetter));
    }

    private void upsert(List<Order> orders, int perSecond) {
        long now = clock.millis();
        db.batch("""
                INSERT INTO orders (reminder_id, tenant_id, failed_at, decision, actor, due_at, leased_until)
                VALUES (?, ?, ?, ?, ?, ?, 0)
                ON CONFLICT (reminder_id) DO UPDATE
                SET failed_at = excluded.failed_at, decision = excluded.decision, actor = excluded.actor,
                    due_at = excluded.due_at, leased_until = 0
                WHERE excluded.failed_at > orders.failed_at
                   OR excluded.failed_at = orders.failed_at
                      AND (excluded.decision = 'discard' OR orders.decision <> 'discard')""", IntStream.range(0, orders.size()).boxed().toList(), turn -> {
            Order order = orders.get(turn);
            return List.of(
                    order.reminder().value(),
                    order.tenantId(),
                    order.failedAt().toEpochMilli(),
                    order.decision().toString(),
                    order.actor(),
                    now + turn * 1000L / perSecond);
        });
    }

    /** Takes some whose turn has come. Any not removed in time are given out again. */
    public List<Order> lease(int limit, Duration time) {
        Map<String, Object> params =
                Map.of("now", clock.millis(), "limit", limit, "time", time.toMillis(), "heldUp", HELD_UP.toMillis());
        String due = "FROM orders WHERE due_at <= :now AND leased_until <= :now";
        if (db.sql("SELECT 1 " + due + " LIMIT 1")
                .params(params)
                .query()
                .singleColumn()
                .isEmpty()) {
            return List.of();
        }
        return db.write(() -> {
            String delay = "(SELECT :now - min(due_at) " + due + ")";
            db.sql("UPDATE orders SET due_at = due_at + " + delay + " WHERE " + delay + " > :heldUp")
                    .params(params)
                    .update();
            return db.sql("UPDATE orders SET leased_until = :now + :time WHERE reminder_id IN (SELECT reminder_id "
                            + due + " ORDER BY due_at LIMIT :limit" + db.skippingLocked() + ") RETURNING *")
                    .params(params)
                    .query(PendingDecisions::read)
                    .list();
        });
    }

    /** An order that has been replaced meanwhile stays. */
    public void remove(List<Order> done) {
        updateUnlessReplaced("DELETE FROM orders", done);
    }

    /** Gives them another turn after this time, unless they have been carried out or replaced by then. */
    public void postpone(List<Order> orders, Duration time) {
        updateUnlessReplaced(
                "UPDATE orders SET leased_until = 0, due_at = " + (clock.millis() + time.toMillis()), orders);
    }

    private void updateUnlessReplaced(String statement, List<Order> orders) {
        db.run(() -> db.batch(
                statement + " WHERE reminder_id = ? AND failed_at = ? AND decision = ?",
                orders,
                order -> List.of(
                        order.reminder().value(),
                        order.failedAt().toEpochMilli(),
                        order.decision().toString())));
    }

    /** Removes a reminder's order if its dead letter has closed or failed again. */
    public void removeIfObsolete(ReminderId id) {
        db.run(() -> db.sql("""
                DELETE FROM orders WHERE reminder_id = ? AND NOT EXISTS (
                    SELECT 1 FROM reminders
                    WHERE id = orders.reminder_id AND state = 'dead-lettered' AND failed_at = orders.failed_at)""").param(id.value()).update());
    }

    /** Lets them be leased again after the delay. */
    public void release(Collection<Order> undone, Duration delay) {
        db.run(() -> db.batch(
                "UPDATE orders SET leased_until = ? WHERE reminder_id = ?",
                undone,
                order -> List.of(
                        clock.millis() + delay.toMillis(), order.reminder().value())));
    }

    public long count(String tenantId) {
        return new WhereClause("TRUE")
                .tenant(tenantId)
                .in(db, "SELECT count(*) FROM orders WHERE %s")
                .query((row, n) -> row.getLong(1))
                .single();
    }

    private static Order read(ResultSet row, int number) throws SQLException {
        return new Order(
                new ReminderId(row.getString("reminder_id")),
                row.getString("tenant_id"),
                Columns.instant(row, "failed_at"),
                EnumCodes.parse(Decision.class, row.getString("decision")),
                row.getString("actor"));
    }
}
