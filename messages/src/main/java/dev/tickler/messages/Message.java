package dev.tickler.messages;

import dev.tickler.domain.reminder.Wording;

/** A reminder, written out. An SMS has only text. */
public record Message(String subject, String text, String html) {
    public Wording wording() {
        return new Wording(subject, text);
    }
}
