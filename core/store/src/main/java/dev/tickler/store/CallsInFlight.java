package dev.tickler.store;

import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.domain.reminder.SendingRules;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;

/**
 * Waits for provider calls that were claimed just before a change, such as a cancel. The change is acknowledged only
 * when each call has ended or can no longer begin, so no such call starts after the acknowledgement.
 */
@Component
final class CallsInFlight {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(10);

    /** Extra time for the request to reach the provider, and for clock skew. */
    private static final Duration MARGIN = Duration.ofMillis(500);

    private final ReminderRepository reminders;
    private final InstantSource clock;

    CallsInFlight(ReminderRepository reminders, InstantSource clock) {
        this.reminders = reminders;
        this.clock = clock;
    }

    void await(List<Reminder> remindersBefore) {
        await(remindersBefore, this::hasSameClaim);
    }

    /** Waits until the calls can no longer begin. Use it after a change that ended the claims, such as an erasure. */
    void awaitStartWindow(List<Reminder> remindersBefore) {
        await(remindersBefore, claimed -> true);
    }

    private void await(List<Reminder> remindersBefore, Predicate<Reminder> mayStillCall) {
        for (Reminder claimed : remindersBefore.stream()
                .filter(reminder -> reminder.is(ReminderState.SENDING))
                .toList()) {
            Instant tooLateToBegin = claimed.attempts()
                    .getLast()
                    .startedAt()
                    .plus(SendingRules.START_WINDOW)
                    .plus(MARGIN);
            while (clock.instant().isBefore(tooLateToBegin) && mayStillCall.test(claimed)) {
                LockSupport.parkNanos(POLL_INTERVAL.toNanos());
            }
        }
    }

    private boolean hasSameClaim(Reminder claimed) {
        return reminders
                .find(claimed.id())
                .filter(reminder -> reminder.status().equals(claimed.status()))
                .isPresent();
    }
}
