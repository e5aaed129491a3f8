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
 * A change can come a moment too late to prevent a claim. Its acknowledgement is then held back until that call is over
 * or can no longer begin, so that "acknowledged" always means that no such call is still to come.
 */
@Component
final class CallsInFlight {
    private static final Duration POLL = Duration.ofMillis(10);

    /** For the request to reach the provider, and for clocks that differ a little. */
    private static final Duration MARGIN = Duration.ofMillis(500);

    private final ReminderRepository reminders;
    private final InstantSource clock;

    CallsInFlight(ReminderRepository reminders, InstantSource clock) {
        this.reminders = reminders;
        this.clock = clock;
    }

    void await(List<Reminder> asFound) {
        await(asFound, this::isUnderTheSameClaim);
    }

    /** For a change that has itself ended the claims, so that the ledger no longer shows when their calls are over. */
    void outlast(List<Reminder> asFound) {
        await(asFound, claimed -> true);
    }

    private void await(List<Reminder> asFound, Predicate<Reminder> mayYetCall) {
        for (Reminder claimed : asFound.stream()
                .filter(reminder -> reminder.is(ReminderState.SENDING))
                .toList()) {
            Instant tooLateToBegin = claimed.attempts()
                    .getLast()
                    .startedAt()
                    .plus(SendingRules.START_WINDOW)
                    .plus(MARGIN);
            while (clock.instant().isBefore(tooLateToBegin) && mayYetCall.test(claimed)) {
                LockSupport.parkNanos(POLL.toNanos());
            }
        }
    }

    private boolean isUnderTheSameClaim(Reminder claimed) {
        return reminders
                .find(claimed.id())
                .filter(reminder -> reminder.status().equals(claimed.status()))
                .isPresent();
    }
}
