package dev.tickler.activities.sending;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.store.RateLimitRepository;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Keeps a channel's calls within its rate limit, across all workers. */
final class SharedRateLimiter {
    /** Workers reserve time slots in the database. At a high rate one slot covers many calls, to keep queries few. */
    private static final int MAX_SLOTS_PER_SECOND = 20;

    private final Channel channel;
    private final RateLimitRepository rateLimits;
    private final InstantSource clock;
    private final int callsPerSlot;
    private final Duration slotLength;

    /** The calls that are left in the current slot. */
    private final Semaphore calls = new Semaphore(0);

    private long slotEndNanos = System.nanoTime();

    SharedRateLimiter(Channel channel, int perSecond, RateLimitRepository rateLimits, InstantSource clock) {
        this.channel = channel;
        this.rateLimits = rateLimits;
        this.clock = clock;
        callsPerSlot = Math.ceilDiv(perSecond, MAX_SLOTS_PER_SECOND);
        slotLength = Duration.ofMillis(Math.ceilDiv(1000L * callsPerSlot, perSecond));
    }

    /** Waits until one more call may begin. Only one thread may call this. */
    void acquire() throws InterruptedException {
        long nanosLeft = slotEndNanos - System.nanoTime();
        if (nanosLeft > 0 && calls.tryAcquire(nanosLeft, TimeUnit.NANOSECONDS)) {
            return;
        }
        Instant now = clock.instant();
        Thread.sleep(Duration.between(now, rateLimits.take(channel, slotLength, now)));
        slotEndNanos = System.nanoTime() + slotLength.toNanos();
        calls.drainPermits();
        calls.release(callsPerSlot - 1);
    }

    /** Gives back a call that was not made, as when another worker has claimed the reminder first. */
    void refund() {
        calls.release();
    }
}
