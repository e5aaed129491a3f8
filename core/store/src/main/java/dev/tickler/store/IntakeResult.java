package dev.tickler.store;

import dev.tickler.domain.EnumCodes;

/** What became of an event. */
public enum IntakeResult {
    ACCEPTED,
    /** The same event came before. */
    DUPLICATE,
    /** A later event about the contract came before it. */
    STALE,
    /** The contract has been erased, and no event brings it back until an operator reinstates it. */
    ERASED,
    /** Its id is known, from an event that said something else. */
    CONFLICT;

    @Override
    public String toString() {
        return EnumCodes.of(this);
    }
}
