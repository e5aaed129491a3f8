package dev.tickler.store;

import dev.tickler.domain.calendar.Channel;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.springframework.stereotype.Repository;

/** Shares a provider's rate limit among all workers, by giving each caller a time slot of its own. */
@Repository
public final class RateLimitRepository {
    private final Database db;

    RateLimitRepository(Database db) {
        this.db = db;
    }

    /** Reserves a slot of that length and returns its start, which is now unless others have reserved slots first. */
    public Instant take(Channel channel, Duration length, Instant now) {
        long end = db.write(() -> db.sql("""
                INSERT INTO turns (channel, taken_until) VALUES (:channel, :now + :length)
                ON CONFLICT (channel) DO UPDATE
                SET taken_until = CASE WHEN turns.taken_until > :now THEN turns.taken_until ELSE :now END + :length
                RETURNING taken_until""")
                .params(Map.of("channel", channel.toString(), "now", now.toEpochMilli(), "length", length.toMillis()))
                .query((row, n) -> row.getLong(1))
                .single());
        return Instant.ofEpochMilli(end).minus(length);
    }
}
