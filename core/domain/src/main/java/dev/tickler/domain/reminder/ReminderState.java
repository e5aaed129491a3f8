package dev.tickler.domain.reminder;

import dev.tickler.domain.EnumCodes;

public enum ReminderState {
    SCHEDULED,
    /** Claimed: one worker may make one call. */
    SENDING,
    /** The provider may or may not have taken it. It is not sent again until that is known. */
    UNKNOWN,
    ACCEPTED,
    DELIVERED,
    BOUNCED,
    SKIPPED,
    DEAD_LETTERED;

    /** Whether a workflow still has work to do for it. */
    public boolean isPending() {
        return this == SCHEDULED || this == SENDING || this == UNKNOWN;
    }

    @Override
    public String toString() {
        return EnumCodes.of(this);
    }
}
