package dev.tickler.activities.sending;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Outcome;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.resilience4j.core.IntervalFunction;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Opens when a provider is failing as a whole. While it is open, reminders wait without using up their attempts, and
 * one at a time is sent to test whether the provider has recovered.
 */
final class ProviderCircuitBreaker {
    private static final Logger log = LoggerFactory.getLogger(ProviderCircuitBreaker.class);

    private static final CircuitBreakerConfig CONFIG = CircuitBreakerConfig.custom()
            .slidingWindow(50, 10, CircuitBreakerConfig.SlidingWindowType.COUNT_BASED)
            .failureRateThreshold(60)
            .permittedNumberOfCallsInHalfOpenState(1)
            .waitIntervalFunctionInOpenState(
                    IntervalFunction.ofExponentialBackoff(Duration.ofSeconds(2), 1.5, Duration.ofSeconds(30)))
            .recordResult(Boolean.FALSE::equals)
            .build();

    private final CircuitBreaker breaker;

    ProviderCircuitBreaker(Channel channel) {
        breaker = CircuitBreaker.of(channel.toString(), CONFIG);
        breaker.getEventPublisher().onStateTransition(event -> {
            if (event.getStateTransition().getFromState() == CircuitBreaker.State.CLOSED) {
                log.error(
                        "The {} provider is failing or refuses our credentials. Reminders wait until it recovers",
                        channel);
            } else if (event.getStateTransition().getToState() == CircuitBreaker.State.CLOSED) {
                log.info("The {} provider has recovered", channel);
            }
        });
    }

    boolean isOpen() {
        return breaker.getState() != CircuitBreaker.State.CLOSED;
    }

    /** A permission must be followed by {@link #releasePermission} or {@link #record}. */
    boolean permitsCall() {
        return breaker.tryAcquirePermission();
    }

    void releasePermission() {
        breaker.releasePermission();
    }

    /**
     * Records a call, and returns the outcome to store for it. Only first attempts can open the circuit. Otherwise the
     * retries to one bad address would open it.
     */
    synchronized Outcome record(Outcome outcome, boolean firstAttempt) {
        boolean failed = outcome instanceof Outcome.NotSent || outcome instanceof Outcome.Unknown;
        if (outcome instanceof Outcome.ProviderTrouble) {
            if (breaker.getState() != CircuitBreaker.State.OPEN) {
                breaker.transitionToOpenState();
            }
        } else if (outcome instanceof Outcome.NotBegun || (failed && !firstAttempt && !isOpen())) {
            releasePermission();
        } else {
            breaker.onResult(0, TimeUnit.MILLISECONDS, !failed);
        }
        return outcome instanceof Outcome.NotSent(String code, String answer, Duration retryAfter) && isOpen()
                ? new Outcome.ProviderTrouble(code, answer, retryAfter)
                : outcome;
    }
}
