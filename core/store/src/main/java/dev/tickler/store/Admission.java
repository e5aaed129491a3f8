package dev.tickler.store;

import dev.tickler.domain.Codes;

/** What became of an event. */
public enum Admission {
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
        return Codes.of(this);
    }
}
