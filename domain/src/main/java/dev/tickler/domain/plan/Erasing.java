package dev.tickler.domain.plan;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.reminder.Reminder;
import java.time.Instant;

/**
 * Takes what is personal out of a contract's reminders. Their ids stay, and an id is a hash of the address among other
 * things, so an address that is given again finds its old reminders and gets none of them twice.
 */
public final class Erasing {
    private Erasing() {}

    public static Reminder erase(Reminder reminder, Instant now) {
        // Without the address the provider's log cannot be searched, and a search in vain would count as "not sent".
        return reminder.abandonCall(now).erased();
    }

    /** Gives an erased reminder its address back, if the contract has that address again. */
    static Reminder restore(Reminder reminder, Contract contract) {
        if (!reminder.slot().isErased() || contract.terms() == null) {
            return reminder;
        }
        return contract.terms()
                .addresses()
                .map(reminder.slot()::to)
                .filter(slot -> slot.id().equals(reminder.id()))
                .findFirst()
                .map(reminder::in)
                .orElse(reminder);
    }
}
