package dev.tickler.activities.provider;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** Stops reading a provider's log after a 429: for as long as it asks, and longer with each 429 in a row. */
final class LookupBackoff {
    private static final Duration INITIAL_WAIT = Duration.ofSeconds(2);
    private static final Duration MAX_WAIT = Duration.ofMinutes(15);

    private Duration nextWait = INITIAL_WAIT;
    private Instant resumeAt = Instant.MIN;

    synchronized boolean isWaiting(Instant now) {
        return now.isBefore(resumeAt);
    }

    synchronized void record(ProviderResponse response, Instant now) {
        // Lookups that were in flight together count once.
        if (isWaiting(now)) {
            return;
        }
        if (response.status() == 429) {
            Duration wait = Duration.ofMillis(
                    Math.clamp(response.retryAfter(now).toMillis(), nextWait.toMillis(), MAX_WAIT.toMillis()));
            resumeAt = now.plus(wait);
            nextWait = Collections.min(List.of(nextWait.multipliedBy(2), MAX_WAIT));
        } else {
            reset();
        }
    }

    synchronized void reset() {
        nextWait = INITIAL_WAIT;
    }
}
