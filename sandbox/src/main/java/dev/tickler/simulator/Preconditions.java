package dev.tickler.simulator;

import java.time.Duration;

/** Checks on what a user supplies. Over HTTP, a failed one becomes a 400 that carries its message. */
final class Preconditions {
    private Preconditions() {}

    static void that(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    static void share(String name, double value) {
        that(value >= 0 && value <= 1, name + " must be from 0 to 1");
    }

    static void notNegative(String name, Duration value) {
        that(!value.isNegative(), name + " must not be negative");
    }
}
