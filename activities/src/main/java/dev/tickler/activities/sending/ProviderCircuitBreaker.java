package dev.tickler.activities.sending;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.SendRetryPolicy;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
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

    private static final CircuitBreakerConfig FAILURE_RATE = CircuitBreakerConfig.custom()
            .slidingWindow(50, 10, CircuitBreakerConfig.SlidingWindowType.COUNT_BASED)
            .failureRateThreshold(60)
            .recordResult(Boolean.FALSE::equals)
            .build();

    /** With little traffic the failure rate reacts too late, so this many reminders that fail in a row also open it. */
    private static final int FAILURES_IN_A_ROW = 3;

    /** Those failures must span this long. Failures at one moment are no evidence of an outage. */
    private static final Duration MIN_FAILURE_SPAN = Duration.ofSeconds(2);

    private static final Duration MIN_PROBE_INTERVAL = Duration.ofMillis(200);
    private static final Duration MAX_PROBE_INTERVAL = Duration.ofSeconds(30);

    private final Channel channel;
    private final InstantSource clock;
    private final CircuitBreaker breaker;
    private final List<Instant> failuresInARow = new ArrayList<>();
    private Instant openedAt = Instant.MIN;
    private Instant nextProbeAt = Instant.MIN;

    ProviderCircuitBreaker(Channel channel, InstantSource clock) {
        this.channel = channel;
        this.clock = clock;
        breaker = CircuitBreaker.of(channel.toString(), FAILURE_RATE);
    }

    boolean isOpen() {
        return breaker.getState() != CircuitBreaker.State.CLOSED;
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
            breaker.transitionToForcedOpenState();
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
            breaker.reset();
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
            breaker.onResult(0, TimeUnit.MILLISECONDS, !failed);
        }
        return outcome instanceof Outcome.ProviderTrouble
                || isOpen()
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
