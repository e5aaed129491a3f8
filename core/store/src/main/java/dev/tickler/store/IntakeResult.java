package dev.tickler.store;

import dev.tickler.domain.EnumCodes;

/** The result of receiving an event. */
public enum IntakeResult {
    ACCEPTED,
    /** The same event came before. */
    DUPLICATE,
    /** A newer event about the contract has already been applied. */
    STALE,
    /** The contract has been erased, and no event brings it back until an operator reinstates it. */
    ERASED,
    /** An event with the same id and different content came before. */
    CONFLICT;

    @Override
    public String toString() {
        return EnumCodes.of(this);
    }
}
