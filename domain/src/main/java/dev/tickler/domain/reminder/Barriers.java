package dev.tickler.domain.reminder;

import org.jspecify.annotations.Nullable;

/**
 * What stands between a reminder and its address, as read in the transaction that claims it.
 *
 * @param suppressed why the address must not be written to; null if it may
 */
public record Barriers(boolean paused, @Nullable Reason suppressed) {
    public static final Barriers NONE = new Barriers(false, null);
}
