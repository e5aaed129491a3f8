package dev.tickler.domain.plan;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.function.Predicate.not;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The reminders that one address has for one renewal, and what they have told it.
 *
 * @param ofMovedRenewals its reminders for dates on which the contract no longer renews
 */
record AddressHistory(Renewal renewal, List<Reminder> reminders, List<Reminder> ofMovedRenewals) {

    /** A step has several reminders if it was owed again after the deadline moved, or an upgrade merged two spellings. */
    Optional<Reminder> latestFor(String step) {
        return reminders.stream()
                .filter(reminder -> reminder.key().step().equals(step))
                .max(comparingInt((Reminder reminder) -> reminder.key().repeat())
                        .thenComparing(Reminder::isUsed)
                        .thenComparing(reminder -> reminder.is(ReminderState.SCHEDULED)));
    }

    /** The step's reminder, if the planner can still reschedule it. */
    Optional<Reminder> unusedFor(String step) {
        return latestFor(step).filter(not(Reminder::isUsed));
    }

    /** The step's reminder, if it was used under the current deadline and was not skipped in favour of a later step. */
    Optional<Reminder> usedFor(String step) {
        return latestFor(step)
                .filter(Reminder::isUsed)
                .filter(this::hasCurrentDeadline)
                .filter(reminder ->
                        reminder.deadLetter() != null || !reminder.is(ReminderState.SKIPPED, Reason.SUPERSEDED));
    }

    Stream<Reminder> used() {
        return reminders.stream().filter(Reminder::isUsed);
    }

    Stream<Reminder> waiting() {
        return reminders.stream().filter(reminder -> !reminder.isUsed() && reminder.is(ReminderState.SCHEDULED));
    }

    boolean hasMessage() {
        return reminders.stream().anyMatch(reminder -> reminder.lastMessage().isPresent());
    }

    /** The address's last message, if it gave a different deadline from the current one. */
    Optional<Attempt> outdatedMessage() {
        return lastMessage().filter(message -> !renewal.deadline().equals(message.deadline()));
    }

    boolean hasMessageSince(LocalDate day) {
        return lastMessage()
                .filter(message -> !renewal.dayOf(message.startedAt()).isBefore(day))
                .isPresent();
    }

    boolean hasCurrentDeadline(Reminder reminder) {
        return reminder.plan().renewal().deadline().equals(renewal.deadline());
    }

    private Optional<Attempt> lastMessage() {
        return Stream.concat(reminders.stream(), ofMovedRenewals.stream())
                .flatMap(reminder -> reminder.lastMessage().stream())
                .max(comparing(Attempt::sentBy));
    }
}
