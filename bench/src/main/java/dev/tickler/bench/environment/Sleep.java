package dev.tickler.bench.environment;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Blocks the current thread until a time or a condition. */
public final class Sleep {
    private Sleep() {}

    public static void until(Instant instant) {
        while (Instant.now().isBefore(instant)) {
            LockSupport.parkNanos(Duration.between(Instant.now(), instant).toNanos());
        }
    }

    public static void of(Duration duration) {
        until(Instant.now().plus(duration));
    }

    /** Throws if the condition does not come true in time. The description completes "Timed out waiting for". */
    public static void require(String description, BooleanSupplier condition, Duration pollInterval, Duration timeout) {
        if (!until(condition, pollInterval, timeout)) {
            throw new IllegalStateException("Timed out waiting for " + description);
        }
    }

    /** Returns whether the condition came true in time. */
    public static boolean until(BooleanSupplier condition, Duration pollInterval, Duration timeout) {
        Instant deadline = Instant.now().plus(timeout);
        while (!condition.getAsBoolean()) {
            if (Instant.now().isAfter(deadline)) {
                return false;
            }
            of(pollInterval);
        }
        return true;
    }
}
