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
    /** At a high rate one turn covers many calls, so that the store is asked at most this often. */
    private static final int TURNS_A_SECOND = 20;

    private final Channel channel;
    private final RateLimitRepository turns;
    private final InstantSource clock;
    private final int callsPerTurn;
    private final Duration turnLength;
    private final Duration spacing;

    private int callsLeft;
    private Instant turnEnds = Instant.MIN;
    private Instant bookedUntil = Instant.MIN;

    SharedRateLimiter(Channel channel, int perSecond, RateLimitRepository turns, InstantSource clock) {
        this.channel = channel;
        this.turns = turns;
        this.clock = clock;
        callsPerTurn = Math.ceilDiv(perSecond, TURNS_A_SECOND);
        turnLength = Duration.ofMillis(Math.ceilDiv(1000L * callsPerTurn, perSecond));
        spacing = turnLength.dividedBy(callsPerTurn);
    }

    /** Waits until one more call may begin. For one thread only. */
    void awaitTurn() throws InterruptedException {
        if (callsLeft == 0 || !clock.instant().isBefore(turnEnds)) {
            Instant begins = turns.take(channel, turnLength, clock.instant());
            Thread.sleep(Duration.between(clock.instant(), begins));
            callsLeft = callsPerTurn;
            turnEnds = begins.plus(turnLength);
        }
        callsLeft--;
    }

    /** When a reminder that got no turn should come back. Spacing them out keeps a long queue off Temporal. */
    synchronized Instant bookReturn() {
        bookedUntil = Collections.max(List.of(bookedUntil, clock.instant())).plus(spacing);
        return bookedUntil;
    }
}
