package dev.tickler.domain;

/** Why a reminder waits, was skipped or needs a person. Safe to show anywhere: it holds nothing personal. */
public enum Reason {
    // It is scheduled, but not for its step's time.
    CATCH_UP,
    FALLBACK,
    RETRYING,
    REDRIVEN,
    PAUSED,
    QUIET_HOURS,
    PROVIDER_TROUBLE,
    RATE_LIMITED,

    // It waits or was skipped, because the address has had a message about the renewal that day.
    SAME_DAY,

    // It is not in the contract's plan.
    CANCELLED,
    ERASED,
    CHANGED,
    WORKFLOW_CANCELLED,
    WAIVED,
    ACKNOWLEDGED,
    PASSED,
    AFTER_DEADLINE,
    NO_CONSENT,

    // It was skipped when its time came.
    SUPERSEDED,
    OPTED_OUT,
    ADDRESS_BOUNCED,
    CHANNEL_NOT_CONFIGURED,
    DISCARDED,

    // It is a dead letter.
    RETRIES_EXHAUSTED,
    REJECTED,
    OUTCOME_UNKNOWN,
    DEADLINE_PASSED,
    UNDELIVERABLE;

    /**
     * Whether a scheduled reminder with this reason is parked: it was due and could not be sent, and its workflow now
     * sleeps until the deadline. The backlog sends it as soon as it can.
     */
    public boolean parks() {
        return this == PAUSED || this == PROVIDER_TROUBLE || this == RATE_LIMITED;
    }

    @Override
    public String toString() {
        return EnumCodes.of(this);
    }
}
