package dev.tickler.domain.plan;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.NormalForm;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import java.time.Instant;

/**
 * Removes the personal data from a contract's reminders. A hash of each key stays, so an address that is added again is
 * matched to its old reminders and gets none of them twice.
 */
public final class ReminderErasure {
    private ReminderErasure() {}

    public static Reminder erase(Reminder reminder, Instant now) {
        // Without the address the provider's log cannot be searched, and an empty result would count as "not sent".
        return reminder.abandonCall(now).erased();
    }

    /** Gives an erased reminder its address back, if the contract has that address again. */
    static Reminder restore(Reminder reminder, Contract contract) {
        ReminderKey erased = reminder.key();
        if (!erased.isErased() || contract.terms() == null) {
            return reminder;
        }
        return contract.terms()
                .addresses()
                .filter(address -> NormalForm.likelySpellings(address)
                        .anyMatch(spelling -> erased.to(spelling).erased().equals(erased)))
                .findFirst()
                .map(erased::to)
                .map(reminder::withKey)
                .orElse(reminder);
    }
}
