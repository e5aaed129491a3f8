package dev.tickler.store;

import dev.tickler.domain.calendar.Channel;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.springframework.stereotype.Repository;

/** Shares a provider's rate limit among all workers, by giving each caller a time slot of its own. */
@Repository
public final class RateLimitRepository {
    /** Each worker reserves one slot at a time, so a reservation further ahead than this came from a wrong clock. */
    private static final Duration MAX_WAIT = Duration.ofMinutes(1);

    private final Database db;

    RateLimitRepository(Database db) {
        this.db = db;
    }

    /** Reserves a slot of that length and returns its start, which is now unless others have reserved slots first. */
    public Instant take(Channel channel, Duration length, Instant now) {
        long end = db.write(() -> db.sql("""
                INSERT INTO turns (channel, taken_until) VALUES (:channel, :now + :length)
                ON CONFLICT (channel) DO UPDATE
                SET taken_until = :length
                    + CASE WHEN turns.taken_until BETWEEN :now AND :latest THEN turns.taken_until ELSE :now END
                RETURNING taken_until""")
                .params(Map.of(
                        "channel",
                        channel.toString(),
                        "now",
                        now.toEpochMilli(),
                        "latest",
                        now.plus(MAX_WAIT).toEpochMilli(),
                        "length",
                        length.toMillis()))
                .query((row, n) -> row.getLong(1))
                .single());
        return Instant.ofEpochMilli(end).minus(length);
    }
}
