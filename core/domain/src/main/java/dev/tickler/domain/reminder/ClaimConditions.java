package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What can stand between a reminder and its address, as read in the transaction that claims it.
 *
 * @param suppressed why the address must not be written to; null if it may
 * @param restore null if the database has never been put back from a backup
 * @param sameAddress the contract's other reminders to that address
 */
public record ClaimConditions(
        boolean paused,
        @Nullable Reason suppressed,
        @Nullable DatabaseRestore restore,
        List<Reminder> sameAddress) {
    public static final ClaimConditions NONE = new ClaimConditions(false, null, null, List.of());
}
