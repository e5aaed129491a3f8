package dev.tickler.domain.coverage;

import dev.tickler.domain.EnumCodes;

/** Whether anyone knows, or will know, of a renewal's deadline. */
public enum Coverage {
    /** No recipient has been told the current deadline, and a reminder that can reach one is scheduled in time. */
    PLANNED,

    /** A message with the current deadline was accepted for a recipient, and has not bounced. */
    NOTIFIED,

    /** A person confirmed it. This lapses if the deadline moves earlier. */
    ACKNOWLEDGED,

    /** An operator said that nobody need be told. */
    WAIVED,

    /** The deadline is ahead and none of the above holds. */
    UNCOVERED,

    /** The deadline ended and none of the above held. */
    MISSED;

    @Override
    public String toString() {
        return EnumCodes.of(this);
    }
}
