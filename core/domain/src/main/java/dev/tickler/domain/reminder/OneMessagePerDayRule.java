package dev.tickler.domain.reminder;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.calendar.Step;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * Keeps an address from getting two messages about one renewal on one day. The rule is applied at the claim, so it
 * holds whatever made the second reminder: an edit, a fallback or a redrive.
 */
final class OneMessagePerDayRule {
    private static final Duration WAIT_FOR_OUTCOME = Duration.ofSeconds(2);

    private OneMessagePerDayRule() {}

    /** Returns the reminder as skipped or postponed, or nothing if it may be sent now. */
    static Optional<Reminder> holdBack(Reminder reminder, List<Reminder> sameAddress, Instant now) {
        boolean redriven = reminder.deadLetter() != null;
        if (redriven && reminder.isSupersededByOneOf(sameAddress)) {
            return Optional.of(reminder.skip(Reason.SUPERSEDED));
        }
        Renewal renewal = reminder.plan().renewal();
        List<Reminder> sentToday = sameAddress.stream()
                .filter(other -> other.hasSameRenewalAs(reminder) && wasSentOn(renewal.dayOf(now), other, renewal))
                .toList();
        boolean exact = Step.isExact(reminder.key().step());
        Optional<Instant> outcomeAt = sentToday.stream()
                .filter(Reminder::isInFlight)
                .map(other -> other.is(ReminderState.UNKNOWN) && !other.isDue(now)
                        ? requireNonNull(other.status().nextAt())
                        : now)
                .min(naturalOrder());
        if (outcomeAt.isPresent() && (redriven || !exact)) {
            return Optional.of(reminder.schedule(outcomeAt.get().plus(WAIT_FOR_OUTCOME), Reason.SAME_DAY));
        }
        Optional<Reminder> latest = sentToday.stream()
                .max(comparing(other -> other.lastMessage().orElseThrow().startedAt()));
        return exact ? Optional.empty() : latest.flatMap(earlier -> after(earlier, reminder, now));
    }

    private static boolean wasSentOn(LocalDate day, Reminder reminder, Renewal renewal) {
        return reminder.lastMessage()
                .filter(message -> renewal.dayOf(message.startedAt()).equals(day))
                .isPresent();
    }

    private static Optional<Reminder> after(Reminder earlier, Reminder reminder, Instant now) {
        Renewal renewal = reminder.plan().renewal();
        if (earlier.hasAnnounced(renewal)) {
            return Optional.of(reminder.skip(Reason.SAME_DAY));
        }
        boolean correctsTheDeadline =
                !renewal.deadline().equals(earlier.lastMessage().orElseThrow().deadline());
        if (correctsTheDeadline && renewal.daysLeft(now) == 0) {
            return Optional.empty();
        }
        Instant tomorrow = reminder.plan()
                .dueAt()
                .atZone(renewal.zone())
                .with(renewal.dayOf(now).plusDays(1))
                .toInstant();
        return Optional.of(reminder.with(reminder.plan().withDueAt(tomorrow)).schedule(tomorrow, Reason.SAME_DAY));
    }
}
