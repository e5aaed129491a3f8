package dev.tickler.activities.sending;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.SendRetryPolicy;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Opens when a provider is failing as a whole. While it is open, reminders are parked without using up their attempts,
 * and one at a time is sent as a probe, to test whether the provider has recovered.
 */
final class ProviderCircuitBreaker {
    enum Permission {
        NONE,
        NORMAL,
        PROBE
    }

    private static final Logger log = LoggerFactory.getLogger(ProviderCircuitBreaker.class);

    /** It opens when this share of the latest calls has failed, once there have been enough of them. */
    private static final double MAX_FAILURE_RATE = 0.6;

    private static final int MIN_CALLS = 10;
    private static final int MAX_CALLS = 50;

    /** With little traffic the failure rate reacts too late, so this many reminders that fail in a row also open it. */
    private static final int FAILURES_IN_A_ROW = 3;

    /** Those failures must span this long. Failures at one moment are no evidence of an outage. */
    private static final Duration MIN_FAILURE_SPAN = Duration.ofSeconds(2);

    private static final Duration MIN_PROBE_INTERVAL = Duration.ofMillis(200);
    private static final Duration MAX_PROBE_INTERVAL = Duration.ofSeconds(30);

    private final Channel channel;
    private final InstantSource clock;

    /** Whether each of the latest calls failed. */
    private final Deque<Boolean> latestCalls = new ArrayDeque<>();

    private final List<Instant> failuresInARow = new ArrayList<>();
    private volatile boolean open;
    private Instant openedAt = Instant.MIN;
    private Instant nextProbeAt = Instant.MIN;

    ProviderCircuitBreaker(Channel channel, InstantSource clock) {
        this.channel = channel;
        this.clock = clock;
    }

    boolean isOpen() {
        return open;
    }

    synchronized boolean isProbeDue() {
        return !clock.instant().isBefore(nextProbeAt);
    }

    /** A permission must be followed by {@link #release} or {@link #record}. */
    synchronized Permission acquire() {
        if (!isOpen()) {
            return Permission.NORMAL;
        }
        if (!isProbeDue()) {
            return Permission.NONE;
        }
        nextProbeAt = Instant.MAX;
        return Permission.PROBE;
    }

    synchronized void release(Permission unused) {
        if (unused == Permission.PROBE) {
            nextProbeAt = Instant.MIN;
        }
    }

    /** Records a call, and returns the outcome to store. A failure during an outage does not count against the reminder. */
    synchronized Outcome record(Permission permission, Outcome outcome, boolean firstAttempt) {
        boolean failed = outcome instanceof Outcome.NotSent
                || outcome instanceof Outcome.Unknown
                || outcome instanceof Outcome.ProviderTrouble;
        if (outcome instanceof Outcome.NotBegun) {
            release(permission);
        } else if (permission == Permission.PROBE) {
            recordProbe(outcome, failed);
        } else if (!isOpen() && showsAnOutage(outcome, failed, firstAttempt)) {
            log.error(
                    "The {} provider is failing or refuses our credentials. Reminders wait until it recovers", channel);
            open = true;
            openedAt = clock.instant();
            nextProbeAt = openedAt.plus(delayAfter(outcome));
        }
        return outcome instanceof Outcome.NotSent notSent && isOpen()
                ? new Outcome.ProviderTrouble(notSent.code(), notSent.answer(), notSent.retryAfter())
                : outcome;
    }

    private void recordProbe(Outcome outcome, boolean failed) {
        if (failed) {
            nextProbeAt = clock.instant().plus(delayAfter(outcome));
        } else {
            log.info("The {} provider has recovered", channel);
            failuresInARow.clear();
            latestCalls.clear();
            open = false;
        }
    }

    /** Only first attempts count as failures. Otherwise the retries to one bad address would open the circuit. */
    private boolean showsAnOutage(Outcome outcome, boolean failed, boolean firstAttempt) {
        if (!failed) {
            failuresInARow.clear();
        } else if (firstAttempt) {
            failuresInARow.add(clock.instant());
        }
        if (!failed || firstAttempt) {
            latestCalls.add(failed);
        }
        if (latestCalls.size() > MAX_CALLS) {
            latestCalls.remove();
        }
        return outcome instanceof Outcome.ProviderTrouble
                || (latestCalls.size() >= MIN_CALLS
                        && Collections.frequency(latestCalls, true) >= MAX_FAILURE_RATE * latestCalls.size())
                || (failuresInARow.size() >= FAILURES_IN_A_ROW
                        && !failuresInARow
                                .getLast()
                                .isBefore(failuresInARow.getFirst().plus(MIN_FAILURE_SPAN)));
    }

    /**
     * The interval is a fiftieth of the outage so far, so its end is noticed at little cost to the provider. A probe
     * whose outcome is unknown may need a person, so those are much rarer.
     */
    private Duration delayAfter(Outcome failure) {
        Duration outage = Duration.between(openedAt, clock.instant());
        Duration interval =
                failure instanceof Outcome.Unknown ? outage.dividedBy(2).plusSeconds(2) : outage.dividedBy(50);
        Duration bounded = Duration.ofMillis(
                Math.clamp(interval.toMillis(), MIN_PROBE_INTERVAL.toMillis(), MAX_PROBE_INTERVAL.toMillis()));
        return SendRetryPolicy.honouring(failure.retryAfter(), bounded);
    }
}
