package dev.tickler.bench.faults;

import dev.tickler.bench.environment.Sleep;
import java.time.Duration;
import java.time.Instant;

/** Repeats a request until it is acknowledged, as a client does while servers are down. */
final class Retry {
    private static final Duration INTERVAL = Duration.ofSeconds(1);
    private static final Duration TIMEOUT = Duration.ofMinutes(10);

    private Retry() {}

    static void untilDone(Runnable request) {
        Instant deadline = Instant.now().plus(TIMEOUT);
        while (true) {
            try {
                request.run();
                return;
            } catch (RuntimeException notAcknowledged) {
                if (Instant.now().isAfter(deadline)) {
                    throw notAcknowledged;
                }
                Sleep.of(INTERVAL);
            }
        }
    }
}
