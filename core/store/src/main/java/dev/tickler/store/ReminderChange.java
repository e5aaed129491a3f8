package dev.tickler.store;

import dev.tickler.domain.Reason;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import org.jspecify.annotations.Nullable;

/**
 * A reminder as a transaction found it and as it left it.
 *
 * @param before null for a new reminder
 */
public record ReminderChange(@Nullable Reminder before, Reminder after) {
    public boolean happened() {
        return !after.equals(before);
    }

    public boolean entered(ReminderState state) {
        return after.is(state) && (before == null || !before.is(state));
    }

    public boolean entered(ReminderState state, Reason reason) {
        return after.is(state, reason) && (before == null || !before.is(state, reason));
    }

    /** Every change can affect the plan, except a claim and the delivery of an accepted message. */
    boolean canAffectPlan() {
        return !entered(ReminderState.SENDING) && !(left(ReminderState.ACCEPTED) && entered(ReminderState.DELIVERED));
    }

    boolean erasedOrRestoredAddress() {
        return before != null && before.key().isErased() != after.key().isErased();
    }

    boolean left(ReminderState state) {
        return before != null && before.is(state) && !after.is(state);
    }
}
