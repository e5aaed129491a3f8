package dev.tickler.bench.environment;

import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waiting, for code that has nothing else to do. */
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

    /** Returns whether the condition came true in time. */
    public static boolean until(BooleanSupplier condition, Duration poll, Duration atMost) {
        Instant giveUpAt = Instant.now().plus(atMost);
        while (!condition.getAsBoolean()) {
            if (Instant.now().isAfter(giveUpAt)) {
                return false;
            }
            of(poll);
        }
        return true;
    }
}
