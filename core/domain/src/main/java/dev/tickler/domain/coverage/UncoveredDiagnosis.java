package dev.tickler.domain.coverage;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.calendar.Step;
import dev.tickler.domain.contract.ContactPoint;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.reminder.PlanningConditions;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import java.util.List;

/**
 * Says why none of a renewal's recipients has been or will be told.
 *
 * @param reminders the renewal's reminders to its recipients
 */
record UncoveredDiagnosis(
        ContractTerms terms, Renewal renewal, List<Reminder> reminders, PlanningConditions conditions) {

    UncoveredReason reason() {
        List<Step> steps = terms.timetable().steps(renewal);
        return terms.contactPoints().stream()
                .filter(to -> steps.stream()
                        .anyMatch(step -> step.channels().contains(to.channel()) && !renewal.isClosed(step.at())))
                .map(this::reasonFor)
                .min(naturalOrder())
                .orElse(UncoveredReason.NO_STEPS);
    }

    private UncoveredReason reasonFor(ContactPoint to) {
        if (!to.consented()) {
            return UncoveredReason.NO_CONSENT;
        }
        return conditions
                .blockedBy(to.channel(), to.address())
                .map(UncoveredDiagnosis::reasonFrom)
                .or(() -> reminders.stream()
                        .filter(reminder -> reminder.key().address().equals(to.address()) && !reminder.isWithdrawn())
                        .filter(reminder -> !reminder.is(ReminderState.SKIPPED, Reason.SUPERSEDED))
                        .max(comparing(reminder -> reminder.plan().dueAt()))
                        .map(this::reasonAfter))
                .orElse(UncoveredReason.STEPS_PASSED);
    }

    private UncoveredReason reasonAfter(Reminder last) {
        if (last.didNotArrive()) {
            return UncoveredReason.ADDRESS_BOUNCED;
        }
        Reason reason = last.status().reason();
        if (last.state().isPending() && reason != Reason.PAUSED) {
            // It can no longer be sent in time. It will become a dead letter, unless it was never due before the
            // deadline.
            return renewal.isClosed(last.plan().dueAt()) ? UncoveredReason.STEPS_PASSED : UncoveredReason.DEAD_LETTERED;
        }
        return reason == null ? UncoveredReason.STEPS_PASSED : reasonFrom(reason);
    }

    private static UncoveredReason reasonFrom(Reason reason) {
        return switch (reason) {
            case PAUSED -> UncoveredReason.HELD;
            case OPTED_OUT -> UncoveredReason.OPTED_OUT;
            case ADDRESS_BOUNCED, UNDELIVERABLE -> UncoveredReason.ADDRESS_BOUNCED;
            case CHANNEL_NOT_CONFIGURED -> UncoveredReason.CHANNEL_NOT_CONFIGURED;
            case RETRIES_EXHAUSTED, REJECTED, OUTCOME_UNKNOWN, DEADLINE_PASSED, DISCARDED ->
                UncoveredReason.DEAD_LETTERED;
            default -> UncoveredReason.STEPS_PASSED;
        };
    }
}
