package dev.tickler.domain.coverage;

import dev.tickler.domain.EnumCodes;

/** Why a renewal is uncovered or was missed. If its addresses have different reasons, the first in this list counts. */
public enum UncoveredReason {
    /** Its last reminder is waiting for a pause to be lifted. */
    HELD,

    /** Its message could not be sent. */
    DEAD_LETTERED,
    ADDRESS_BOUNCED,
    OPTED_OUT,
    CHANNEL_NOT_CONFIGURED,
    NO_CONSENT,

    /** Every step had passed when the contract arrived, and no catch-up was wanted. */
    STEPS_PASSED,

    /** The policy has no step that fits the contract's term and the recipients' channels. */
    NO_STEPS,

    /** The deadline had ended before Tickler learnt of it. */
    ARRIVED_LATE;

    @Override
    public String toString() {
        return EnumCodes.of(this);
    }
}
