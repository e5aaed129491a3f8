package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The facts that can prevent or postpone a send, as read in the transaction that claims the reminder.
 *
 * @param suppressed why the address must not be written to; null if it may
 * @param restore null if the database has never been restored from a backup
 * @param sameAddress the contract's other reminders to that address
 */
public record ClaimConditions(
        boolean paused,
        @Nullable Reason suppressed,
        @Nullable DatabaseRestore restore,
        List<Reminder> sameAddress) {
    public static final ClaimConditions NONE = new ClaimConditions(false, null, null, List.of());
}
