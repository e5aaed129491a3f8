package dev.tickler.activities.sending;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.store.RateLimitRepository;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;

/** Keeps a channel's calls within its rate limit, across all workers. */
final class SharedRateLimiter {
    /** Workers reserve time slots in the database. At a high rate one slot covers many calls, to keep queries few. */
    private static final int MAX_SLOTS_PER_SECOND = 20;

    private final Channel channel;
    private final RateLimitRepository rateLimits;
    private final InstantSource clock;
    private final int callsPerSlot;
    private final Duration slotLength;
    private final Duration spacing;

    private int callsLeft;
    private Instant slotEnd = Instant.MIN;
    private Instant reservedUntil = Instant.MIN;

    SharedRateLimiter(Channel channel, int perSecond, RateLimitRepository rateLimits, InstantSource clock) {
        this.channel = channel;
        this.rateLimits = rateLimits;
        this.clock = clock;
        callsPerSlot = Math.ceilDiv(perSecond, MAX_SLOTS_PER_SECOND);
        slotLength = Duration.ofMillis(Math.ceilDiv(1000L * callsPerSlot, perSecond));
        spacing = slotLength.dividedBy(callsPerSlot);
    }

    /** Waits until one more call may begin. For one thread only. */
    void acquire() throws InterruptedException {
        if (callsLeft == 0 || !clock.instant().isBefore(slotEnd)) {
            Instant slotStart = rateLimits.take(channel, slotLength, clock.instant());
            Thread.sleep(Duration.between(clock.instant(), slotStart));
            callsLeft = callsPerSlot;
            slotEnd = slotStart.plus(slotLength);
        }
        callsLeft--;
    }

    /** When a send that got no slot should try again. The times are spaced at the rate, so few retry in vain. */
    synchronized Instant reserveRetry() {
        reservedUntil = Collections.max(List.of(reservedUntil, clock.instant())).plus(spacing);
        return reservedUntil;
    }
}
