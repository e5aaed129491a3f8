package dev.tickler.activities.provider;

import org.jspecify.annotations.Nullable;

/** What a provider says of an account when asked, with nothing sent. */
public sealed interface AccountStatus {
    /** The provider cannot be reached, or will not send for this account. */
    record Unusable(String why) implements AccountStatus {}

    /**
     * It will send.
     *
     * @param trial only to numbers that its owner has verified
     * @param logTrouble why its message log cannot be read, if it cannot
     */
    record Usable(boolean trial, @Nullable String logTrouble) implements AccountStatus {}
}
