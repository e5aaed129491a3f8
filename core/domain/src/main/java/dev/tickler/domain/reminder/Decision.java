package dev.tickler.domain.reminder;

import dev.tickler.domain.EnumCodes;
import java.time.Instant;
import java.util.Optional;

/** What a person wants done with a dead letter. Each is a signal of its workflow. */
public enum Decision {
    REDRIVE("redrive"),
    REDRIVE_MAY_DUPLICATE("redriveMayDuplicate"),
    DISCARD("discard");

    private final String signal;

    Decision(String signal) {
        this.signal = signal;
    }

    public static Decision redrive(boolean mayDuplicate) {
        return mayDuplicate ? REDRIVE_MAY_DUPLICATE : REDRIVE;
    }

    public String signal() {
        return signal;
    }

    /** Why the decision cannot be applied. Empty if it can. */
    public Optional<DeadLetterDecisions.Objection> objectionFor(Reminder reminder, Instant now) {
        return this == DISCARD
                ? Optional.empty()
                : DeadLetterDecisions.objection(reminder, this == REDRIVE_MAY_DUPLICATE, now);
    }

    public Reminder applyTo(Reminder reminder, Instant now) {
        return this == DISCARD
                ? DeadLetterDecisions.discard(reminder)
                : DeadLetterDecisions.redrive(reminder, this == REDRIVE_MAY_DUPLICATE, now);
    }

    @Override
    public String toString() {
        return EnumCodes.of(this);
    }
}
