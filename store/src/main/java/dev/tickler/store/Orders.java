package dev.tickler.store;

import dev.tickler.domain.Codes;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.State;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Decisions that were made on many dead letters at once, each waiting for its turn. A restart loses none. */
public final class Orders {
    /** Orders that are later than this were held up, and are not to make up for it in a burst. */
    private static final Duration HELD_UP = Duration.ofSeconds(3);

    /** A decision about one failure of a reminder. It says nothing about a later one. */
    public record Order(ReminderId reminder, String tenantId, Instant failedAt, Decision decision, String actor) {
        public static Order of(Reminder reminder, Decision decision, String actor) {
            return new Order(
                    reminder.id(),
                    reminder.slot().contract().tenantId(),
                    reminder.failure().failedAt(),
                    decision,
                    actor);
        }

        public boolean stillConcerns(Reminder current) {
            return current.is(State.DEAD_LETTERED)
                    && current.failure().failedAt().equals(failedAt);
        }
    }

    private final Database db;
    private final InstantSource clock;

    Orders(Database db, InstantSource clock) {
        this.db = db;
        this.clock = clock;
    }

    /** Gives them their turns from now on. Each replaces any order that still waits for the same dead letter. */
    public void place(List<Order> orders, int perSecond) {
        long now = clock.millis();
        db.run(() -> db.batch("""
                INSERT INTO orders (reminder_id, tenant_id, failed_at, decision, actor, due_at, leased_until)
                VALUES (?, ?, ?, ?, ?, ?, 0)
                ON CONFLICT (reminder_id) DO UPDATE
                SET failed_at = excluded.failed_at, decision = excluded.decision, actor = excluded.actor,
                    due_at = excluded.due_at""", IntStream.range(0, orders.size()).boxed().toList(), turn -> {
            Order order = orders.get(turn);
            return List.of(
                    order.reminder().value(),
                    order.tenantId(),
                    order.failedAt().toEpochMilli(),
                    order.decision().toString(),
                    order.actor(),
                    now + turn * 1000L / perSecond);
        }));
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
                    .query(Orders::read)
                    .list();
        });
    }

    /** An order that has been replaced meanwhile stays. */
    public void remove(List<Order> done) {
        db.run(() -> db.batch(
                "DELETE FROM orders WHERE reminder_id = ? AND failed_at = ? AND decision = ?",
                done,
                order -> List.of(
                        order.reminder().value(),
                        order.failedAt().toEpochMilli(),
                        order.decision().toString())));
    }

    public void release(Collection<Order> undone) {
        db.run(() -> db.batch(
                "UPDATE orders SET leased_until = 0 WHERE reminder_id = ?",
                undone,
                order -> List.of(order.reminder().value())));
    }

    public long count(String tenantId) {
        return new Where("TRUE")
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
                Codes.parse(Decision.class, row.getString("decision")),
                row.getString("actor"));
    }
}
