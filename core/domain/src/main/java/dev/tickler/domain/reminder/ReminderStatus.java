package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A reminder's state and the reason for it.
 *
 * @param nextAt when a worker should next look at it; set exactly while the state is pending
 */
public record ReminderStatus(
        ReminderState state,
        @Nullable Reason reason,
        @Nullable Instant nextAt) {
    static ReminderStatus of(ReminderState state, @Nullable Reason reason) {
        return new ReminderStatus(state, reason, null);
    }

    @Override
    public String toString() {
        return reason == null ? state.toString() : state + " (" + reason + ")";
    }
}
