package dev.tickler.store;

import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.calendar.Channel;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * This process's row in the table of workers. The row lists the channels that the worker can send on, and counts its
 * heartbeats and claims. A count that is lower than the worker remembers shows that the database was restored from a
 * backup, or failed over to a replica that was behind.
 */
@Component
public final class WorkerHeartbeat {
    private static final Logger log = LoggerFactory.getLogger(WorkerHeartbeat.class);

    /** A worker that has been silent for this long no longer counts as able to send. */
    private static final Duration LIVENESS_TIMEOUT = Duration.ofMinutes(1);

    private static final Duration RETENTION = Duration.ofDays(30);

    /** A count that was committed at that time. A database that lacks it has lost writes. */
    public record Mark(String workerId, long sequence, Instant at) {}

    private final Database db;
    private final ConfiguredChannels configuredChannels;
    private final RestoreService restores;
    private final InstantSource clock;
    private final Lock lock = new ReentrantLock();

    private volatile Mark latest = new Mark(UUID.randomUUID().toString(), 0, Instant.EPOCH);
    private volatile long lastClaim;
    private volatile Set<Channel> channels = Set.of();

    WorkerHeartbeat(Database db, ConfiguredChannels configuredChannels, RestoreService restores, InstantSource clock) {
        this.db = db;
        this.configuredChannels = configuredChannels;
        this.restores = restores;
        this.clock = clock;
    }

    /** Says that this worker is alive and can send on these channels. */
    public void beat(Set<Channel> own) {
        channels = own;
        writeCounted(() -> {
            configuredChannels.update(channelsOfLiveWorkers());
            return true;
        });
    }

    /** Runs claims in a transaction that first checks that the database has not lost this worker's earlier writes. */
    <T> T claiming(Supplier<T> claims) {
        T result = writeCounted(claims);
        lastClaim = latest.sequence();
        return result;
    }

    public Mark latest() {
        return latest;
    }

    public boolean hasClaimedSince(Mark mark) {
        return lastClaim > mark.sequence();
    }

    /** Records a restore if the database lacks the mark, unless one has been recorded since. */
    public void verify(Mark mark) {
        db.run(() -> {
            boolean present = !db.sql("SELECT id FROM workers WHERE id = ? AND sequence >= ?")
                    .params(mark.workerId(), mark.sequence())
                    .query()
                    .singleColumn()
                    .isEmpty();
            boolean explained = restores.latest()
                    .filter(restore -> !restore.at().isBefore(mark.at()))
                    .isPresent();
            if (!present && !explained) {
                restores.record("noticed by a worker");
                log.error(
                        "The database lacks what was written to it at {}, so it must have been restored or have failed"
                                + " over. Sending is paused. Post again the events that it has lost, then run: tickler resume",
                        mark.at());
            }
        });
    }

    /** Deletes the rows of workers that stopped long ago. */
    public void prune() {
        db.run(() -> db.sql("DELETE FROM workers WHERE seen_at < ?")
                .param(clock.instant().minus(RETENTION).toEpochMilli())
                .update());
    }

    private <T> T writeCounted(Supplier<T> work) {
        lock.lock();
        try {
            Mark last = latest;
            Mark next = new Mark(last.workerId(), last.sequence() + 1, clock.instant());
            T result = db.write(() -> {
                advance(last, next);
                return work.get();
            });
            latest = next;
            return result;
        } finally {
            lock.unlock();
        }
    }

    private void advance(Mark last, Mark next) {
        Map<String, Object> row = Map.of(
                "id", next.workerId(),
                "channels", ConfiguredChannels.format(channels),
                "last", last.sequence(),
                "next", next.sequence(),
                "now", next.at().toEpochMilli());
        int updated = db.sql(
                        "UPDATE workers SET channels = :channels, sequence = :next, seen_at = :now WHERE id = :id AND sequence >= :last")
                .params(row)
                .update();
        if (updated == 0) {
            if (last.sequence() > 0) {
                verify(last);
            }
            db.sql("""
                    INSERT INTO workers (id, channels, sequence, seen_at) VALUES (:id, :channels, :next, :now)
                    ON CONFLICT (id) DO UPDATE SET channels = :channels, sequence = :next, seen_at = :now""").params(row).update();
        }
    }

    private Set<Channel> channelsOfLiveWorkers() {
        return db
                .sql("SELECT channels FROM workers WHERE seen_at > ?")
                .param(clock.instant().minus(LIVENESS_TIMEOUT).toEpochMilli())
                .query((row, n) -> ConfiguredChannels.parse(row.getString(1)))
                .list()
                .stream()
                .flatMap(Set::stream)
                .collect(toSet());
    }
}
