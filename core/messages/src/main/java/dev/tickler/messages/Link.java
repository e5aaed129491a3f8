package dev.tickler.messages;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.reminder.ReminderId;

/** Something that the reader of one reminder may do without an API key. */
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
