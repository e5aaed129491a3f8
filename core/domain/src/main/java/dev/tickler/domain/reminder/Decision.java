package dev.tickler.domain.reminder;

import dev.tickler.domain.Codes;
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

    /** Empty if nothing stands in its way. */
    public Optional<Redrive.Objection> objectionFor(Reminder reminder, Instant now) {
        return this == DISCARD ? Optional.empty() : Redrive.objection(reminder, this == REDRIVE_MAY_DUPLICATE, now);
    }

    public Reminder applyTo(Reminder reminder, Instant now) {
        return this == DISCARD
                ? Redrive.discard(reminder)
                : Redrive.redrive(reminder, this == REDRIVE_MAY_DUPLICATE, now);
    }

    @Override
    public String toString() {
        return Codes.of(this);
    }
}
