package dev.tickler.store;

import static java.util.Comparator.comparing;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Reminder;
import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The number of reminders by tenant, due day, state, channel and reason. A transaction that changes reminders only
 * appends the difference, so senders never wait for each other on a shared counter. {@link #merge} adds the differences
 * to the counts later, and a sum reads both tables, so it is always exact.
 */
public final class ReminderCounts {
    static final long DAY_MILLIS = Duration.ofDays(1).toMillis();

    private static final int MERGE_BATCH_SIZE = 5000;
    private static final String COLUMNS = "tenant_id, day, state, channel, reason, amount";

    private record Key(String tenantId, long day, String state, String channel, String reason) {
        static Key of(Reminder reminder) {
            return new Key(
                    reminder.key().contract().tenantId(),
                    reminder.plan().dueAt().toEpochMilli() / DAY_MILLIS,
                    reminder.state().toString(),
                    reminder.key().channel().toString(),
                    Objects.toString(reminder.status().reason(), ""));
        }

        Key forEveryTenant() {
            return new Key(ContractKey.EVERY_TENANT, day, state, channel, reason);
        }
    }

    private static final Comparator<Key> LOCK_ORDER = comparing(Key::tenantId)
            .thenComparingLong(Key::day)
            .thenComparing(Key::state)
            .thenComparing(Key::channel)
            .thenComparing(Key::reason);

    private final Database db;

    ReminderCounts(Database db) {
        this.db = db;
    }

    /** Runs in the transaction that stores the changes. */
    void record(Collection<ReminderChange> changes) {
        Map<Key, Long> differences = new HashMap<>();
        for (ReminderChange change : changes) {
            if (change.before() != null) {
                differences.merge(Key.of(change.before()), -1L, Long::sum);
            }
            differences.merge(Key.of(change.after()), 1L, Long::sum);
        }
        write("INSERT INTO reminder_count_changes (" + COLUMNS + ") VALUES (?, ?, ?, ?, ?, ?)", differences);
    }

    /** Adds a batch of the differences to the counts. True if the batch was full, so that more may be waiting. */
    public boolean merge() {
        if (db.sql("SELECT id FROM reminder_count_changes LIMIT 1")
                .query()
                .singleColumn()
                .isEmpty()) {
            return false;
        }
        return db.write(() -> {
            List<Map.Entry<Key, Long>> taken = takeDifferences();
            // Sorted, so that two starters lock the counts in the same order.
            Map<Key, Long> differences = new TreeMap<>(LOCK_ORDER);
            for (Map.Entry<Key, Long> one : taken) {
                differences.merge(one.getKey(), one.getValue(), Long::sum);
                differences.merge(one.getKey().forEveryTenant(), one.getValue(), Long::sum);
            }
            write("""
                    INSERT INTO reminder_counts (%s) VALUES (?, ?, ?, ?, ?, ?)
                    ON CONFLICT (tenant_id, day, state, channel, reason)
                    DO UPDATE SET amount = reminder_counts.amount + excluded.amount""".formatted(COLUMNS), differences);
            return taken.size() == MERGE_BATCH_SIZE;
        });
    }

    private List<Map.Entry<Key, Long>> takeDifferences() {
        return db.sql("DELETE FROM reminder_count_changes WHERE id IN (SELECT id FROM reminder_count_changes LIMIT ?"
                        + db.skippingLocked() + ") RETURNING " + COLUMNS)
                .param(MERGE_BATCH_SIZE)
                .query((row, n) -> Map.entry(
                        new Key(row.getString(1), row.getLong(2), row.getString(3), row.getString(4), row.getString(5)),
                        row.getLong(6)))
                .list();
    }

    private void write(String sql, Map<Key, Long> differences) {
        differences.values().removeIf(amount -> amount == 0);
        db.batch(sql, differences.entrySet(), entry -> {
            Key key = entry.getKey();
            return List.of(key.tenantId(), key.day(), key.state(), key.channel(), key.reason(), entry.getValue());
        });
    }

    /** The conditions may name the columns {@code day}, {@code state}, {@code channel} and {@code reason}. */
    long sum(String tenantId, WhereClause conditions) {
        WhereClause merged = new WhereClause("tenant_id = ?", tenantId).and(conditions);
        WhereClause waiting = new WhereClause("TRUE").tenant(tenantId).and(conditions);
        return db.sql("""
                SELECT (SELECT coalesce(sum(amount), 0) FROM reminder_counts WHERE %s)
                     + (SELECT coalesce(sum(amount), 0) FROM reminder_count_changes WHERE %s)""".formatted(merged.sql(), waiting.sql()))
                .params(merged.values())
                .params(waiting.values())
                .query((row, n) -> row.getLong(1))
                .single();
    }
}
