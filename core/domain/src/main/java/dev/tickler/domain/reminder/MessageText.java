package dev.tickler.domain.reminder;

import org.jspecify.annotations.Nullable;

/**
 * What a message said, kept as proof of notice. An SMS has an empty subject.
 *
 * @param customer the customer's name when the message was written; null if it was not recorded
 */
public record MessageText(
        String subject, String text, @Nullable String customer) {
    public static final MessageText NONE = new MessageText("", "", null);
}
