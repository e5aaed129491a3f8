package dev.tickler.domain.plan;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.calendar.Step;
import dev.tickler.domain.calendar.Timetable;
import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Decides when the owner is told about a renewal: soon if nobody else will be, and later if nobody acknowledges it.
 *
 * @param toRecipients the renewal's other reminders, as just planned
 */
record OwnerSteps(Timetable timetable, AddressHistory history, List<Reminder> toRecipients, Instant now) {
    private static final int DAYS_TO_ACKNOWLEDGE = 2;

    /** A message that leaves this soon after its send time counts as sent at that time. */
    private static final Duration SEND_TOLERANCE = Duration.ofMinutes(1);

    /** The owner's steps, in order of time. */
    List<Step> steps(String ownerAddress, boolean uncovered) {
        Optional<Step> notice = uncovered && timetable.escalates() ? Optional.of(uncoveredNotice()) : Optional.empty();
        Optional<Step> escalation = timetable
                .escalation(history.renewal())
                .map(step -> withTimeToAcknowledge(step, notice))
                .filter(step -> !isRemindedOnDayOf(step, ownerAddress));
        return Stream.concat(notice.stream(), escalation.stream())
                .sorted(comparing(Step::at))
                .toList();
    }

    private Step uncoveredNotice() {
        Instant at = history.latestFor(Step.UNCOVERED)
                .filter(reminder -> !reminder.isWithdrawn() && history.hasCurrentDeadline(reminder))
                .map(reminder -> reminder.plan().stepAt())
                .orElseGet(() -> timetable.nextSendTime(history.renewal(), Channel.EMAIL, now));
        return new Step(Step.UNCOVERED, at, Set.of(Channel.EMAIL));
    }

    /** Moves the escalation to two days after the first message, or as far towards that as the deadline allows. */
    private Step withTimeToAcknowledge(Step escalation, Optional<Step> notice) {
        Renewal renewal = history.renewal();
        boolean passed = escalation.at().isBefore(now)
                && history.latestFor(escalation.id()).stream()
                        .allMatch(reminder -> reminder.is(ReminderState.SKIPPED, Reason.PASSED));
        Optional<Instant> first = toRecipients.stream()
                .flatMap(reminder -> timeOfMessage(reminder).stream())
                .min(naturalOrder())
                .or(() -> notice.map(Step::at));
        if (passed || first.isEmpty()) {
            return escalation;
        }
        Instant earliest = first.get()
                .atZone(renewal.zone())
                .plusDays(DAYS_TO_ACKNOWLEDGE)
                .toInstant()
                .minus(SEND_TOLERANCE);
        List<Instant> times = timetable.sendTimes(renewal, escalation.at()).toList();
        Instant at = times.stream()
                .filter(time -> !time.isBefore(earliest))
                .findFirst()
                .orElse(times.getLast());
        return new Step(escalation.id(), at, escalation.channels());
    }

    /** An owner who is also a recipient needs no escalation on a day on which a reminder goes to them. */
    private boolean isRemindedOnDayOf(Step step, String address) {
        Renewal renewal = history.renewal();
        return toRecipients.stream()
                .filter(reminder -> reminder.key().address().equals(address))
                .flatMap(reminder -> timeOfMessage(reminder).stream())
                .anyMatch(time -> renewal.dayOf(time).equals(renewal.dayOf(step.at())));
    }

    /** When its message went, or will go at the earliest. Empty if it has none. */
    private Optional<Instant> timeOfMessage(Reminder reminder) {
        return reminder.is(ReminderState.SCHEDULED)
                ? Optional.of(Collections.max(List.of(reminder.plan().dueAt(), now)))
                : reminder.lastMessage().map(Attempt::startedAt);
    }
}
