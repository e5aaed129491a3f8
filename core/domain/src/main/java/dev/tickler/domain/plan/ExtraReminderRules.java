package dev.tickler.domain.plan;

import static java.util.Comparator.comparing;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Step;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the one message that an address may be owed apart from its steps: a correction of the deadline, a text in place
 * of an email that bounced, or a catch-up for steps that have passed. It looks at what the address has been told and at
 * what is still scheduled, so it does not matter which change led there.
 *
 * @param regular the reminders of the address's steps
 */
record ExtraReminderRules(AddressSchedule schedule, List<Reminder> regular, Instant now) {
    /** An extra message is left out if a regular one follows within this time. */
    private static final Duration MIN_GAP = Duration.ofDays(3);

    /** A fallback is left out only for a text that goes at the same moment. */
    private static final Duration MIN_FALLBACK_GAP = Duration.ofMinutes(1);

    /** An address that was told another deadline for this renewal gets one correction. */
    Optional<Reminder> correction(String step) {
        AddressHistory history = schedule.history();
        return history.outdatedMessage()
                .filter(outdated -> history.hasMessage() && !schedule.steps().isEmpty())
                .filter(outdated -> history.usedFor(step).stream()
                        .allMatch(tried -> tried.plan().dueAt().isBefore(outdated.startedAt())))
                .map(outdated -> timeOfCorrection(step))
                .flatMap(at -> unlessFollowedWithin(MIN_GAP, step, at, at, null));
    }

    private Instant timeOfCorrection(String step) {
        AddressHistory history = schedule.history();
        return history.unusedFor(step)
                .filter(reminder -> reminder.is(ReminderState.SCHEDULED) && history.hasCurrentDeadline(reminder))
                .map(reminder -> reminder.plan().stepAt())
                .orElseGet(this::nextSendTime);
    }

    /** The text uses the email's step in its key, so an email never gets two fallbacks. */
    Optional<Reminder> fallbackFor(Reminder email) {
        Instant stepAt = email.plan().stepAt();
        if (schedule.history().used().anyMatch(text -> !text.plan().dueAt().isBefore(stepAt))) {
            return Optional.empty();
        }
        return unlessFollowedWithin(
                MIN_FALLBACK_GAP, email.key().step(), stepAt, schedule.earliest(now), Reason.FALLBACK);
    }

    /** Of the steps that have passed, only the latest can still go. */
    Optional<Reminder> catchUp(CatchUpMode catchUpMode) {
        return schedule.steps().reversed().stream()
                // A step can be used just before its time, because sends are claimed a moment early.
                .filter(step -> schedule.timeOf(step).isBefore(now)
                        || schedule.history().usedFor(step.id()).isPresent())
                .findFirst()
                .filter(step -> schedule.history().usedFor(step.id()).isEmpty())
                .filter(step -> wasMovedIntoPast(step) || isOwedAsFirstMessage(step, catchUpMode))
                .flatMap(step -> unlessFollowedWithin(
                        MIN_GAP, step.id(), schedule.timeOf(step), nextSendTime(), Reason.CATCH_UP));
    }

    /** Keeps a waiting reminder whose step was removed, if it is the last chance to tell the address. */
    Optional<Reminder> lastWaiting() {
        AddressHistory history = schedule.history();
        return history.waiting()
                .filter(reminder -> !schedule.steps().isEmpty() && !history.hasMessage() && isLastChance())
                .flatMap(reminder -> schedule
                        .waitingFor(reminder.key().step(), reminder.plan().stepAt())
                        .stream())
                .map(reminder -> reminder.with(reminder.plan().asLastStep()))
                .min(comparing(reminder -> reminder.plan().dueAt()));
    }

    private boolean wasMovedIntoPast(Step step) {
        AddressHistory history = schedule.history();
        return history.waiting().anyMatch(reminder -> reminder.key().step().equals(step.id()))
                && !history.hasMessageSince(schedule.renewal().dayOf(step.at()));
    }

    private boolean isOwedAsFirstMessage(Step step, CatchUpMode catchUpMode) {
        AddressHistory history = schedule.history();
        boolean cannotWait = isLastChance() || history.outdatedMessage().isPresent();
        boolean newlyPassed = !schedule.wasSkippedAsPassed(step)
                && history.latestFor(step.id()).filter(Reminder::isUsed).isEmpty();
        return !history.hasMessage()
                && switch (catchUpMode) {
                    case HOLD_BACK -> false;
                    case SKIP -> cannotWait;
                    case CATCH_UP -> cannotWait || newlyPassed;
                    case RELEASE -> true;
                };
    }

    private boolean isLastChance() {
        return scheduled().findAny().isEmpty() && !schedule.isHeldBack();
    }

    /** The gap is counted from the original time. Otherwise a postponed reminder would be dropped and planned again. */
    private Optional<Reminder> unlessFollowedWithin(
            Duration gap, String step, Instant stepAt, Instant dueAt, @Nullable Reason reason) {
        if (scheduled().anyMatch(other -> other.plan().dueAt().isBefore(dueAt.plus(gap)))) {
            return Optional.empty();
        }
        return schedule.waitingFor(step, stepAt).or(() -> Optional.of(schedule.schedule(step, stepAt, dueAt, reason)));
    }

    private Stream<Reminder> scheduled() {
        return regular.stream()
                .filter(reminder -> reminder.is(ReminderState.SCHEDULED)
                        && !reminder.plan().isSuperseded(now)
                        && !schedule.renewal().isClosed(reminder.plan().dueAt()));
    }

    private Instant nextSendTime() {
        return schedule.timetable()
                .nextSendTime(schedule.renewal(), schedule.to().channel(), now);
    }
}
