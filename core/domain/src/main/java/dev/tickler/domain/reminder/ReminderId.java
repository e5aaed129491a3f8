package dev.tickler.domain.reminder;

import java.util.Locale;
import java.util.Optional;

/** The hash of a {@link ReminderKey}. It never changes, and it also identifies the reminder's dead letter. */
public record ReminderId(String value) {
    private static final String KEY_PREFIX = "renewal-reminder:";

    /** Empty for a key that is not one of Tickler's. */
    public static Optional<ReminderId> fromKey(String key) {
        return key.matches(KEY_PREFIX + "[0-9a-f]{32}")
                ? Optional.of(new ReminderId(key.substring(KEY_PREFIX.length())))
                : Optional.empty();
    }

    public String idempotencyKey() {
        return KEY_PREFIX + value;
    }

    /**
     * A short form of the id for the text of an SMS. It identifies the message in a provider's log that stores no key.
     */
    public String reference() {
        return value.substring(value.length() - 8).toUpperCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return value;
    }
}
