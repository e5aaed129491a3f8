package dev.tickler.domain.plan;

import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.Plan;
import dev.tickler.domain.reminder.Reason;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.State;

/** Brings a reminder that the contract still wants up to date, without moving it. */
final class Replan {
    private Replan() {}

    static Reminder refresh(Reminder known, Plan plan) {
        Plan current = plan.withDueAt(known.plan().dueAt());
        if (known.is(State.SKIPPED, Reason.PASSED)) {
            return known;
        }
        if (known.isWithdrawn()) {
            // A cancel that is undone reopens the dead letter that it closed: sending is still a person's decision.
            DeadLetter letter = known.deadLetter();
            return letter == null
                    ? known.with(current).schedule(current.dueAt(), null)
                    : known.with(current).deadLetter(letter);
        }
        boolean maySendAgain = known.state().isPending() || known.is(State.DEAD_LETTERED);
        return known.with(maySendAgain ? current : known.plan().withWithdrawn(null));
    }
}
