package dev.tickler.activities.provider;

import org.jspecify.annotations.Nullable;

/** The result of checking a provider account, which sends no message. */
public sealed interface AccountStatus {
    /** The provider cannot be reached, or will not send for this account. */
    record Unusable(String why) implements AccountStatus {}

    /**
     * The account can send.
     *
     * @param trial only to numbers that its owner has verified
     * @param logError why its message log cannot be read, if it cannot
     */
    record Usable(boolean trial, @Nullable String logError) implements AccountStatus {}
}
