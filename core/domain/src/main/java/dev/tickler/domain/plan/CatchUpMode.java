package dev.tickler.domain.plan;

/** What to do for an address that has had no message although steps have passed. */
public enum CatchUpMode {
    /** Send no catch-up, even if no step lies ahead. Only a contract that is new can be held back. */
    HOLD_BACK,

    /** Send a catch-up only if no step lies ahead, or if the address was told of a renewal date that has moved. */
    SKIP,

    /** Also send one for a step that has newly passed. */
    CATCH_UP,

    /** Also send one for a step that an earlier plan skipped or held back. */
    RELEASE;

    public static CatchUpMode of(boolean catchUp) {
        return catchUp ? CATCH_UP : SKIP;
    }

    /** What this means for a contract that arrives for the first time, or comes back after an erasure. */
    public CatchUpMode onArrival() {
        return switch (this) {
            case HOLD_BACK, SKIP -> HOLD_BACK;
            case CATCH_UP, RELEASE -> RELEASE;
        };
    }
}
