package dev.tickler.messages;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.reminder.ReminderId;

/** A link in a reminder, which lets its recipient acknowledge or unsubscribe without an API key. */
public record Link(Purpose purpose, ReminderId reminder) {
    public enum Purpose {
        ACKNOWLEDGE,
        UNSUBSCRIBE;

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }
}
