package dev.tickler.domain.plan;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.calendar.Step;
import dev.tickler.domain.calendar.Timetable;
import dev.tickler.domain.contract.ContactPoint;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.domain.reminder.ReminderPlan;
import dev.tickler.domain.reminder.ReminderState;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps of one renewal that go to one address, and the reminder for each. */
record AddressSchedule(
        Contract contract, Timetable timetable, ContactPoint to, List<Step> steps, AddressHistory history) {

    Renewal renewal() {
        return history.renewal();
    }

    /** Keeps the reminders that have been used, and plans a reminder for every other step. */
    List<Reminder> regularReminders(Instant now) {
        return Stream.concat(
                        history.used().map(this::keep),
                        steps.stream().filter(step -> isOwed(step, now)).map(step -> reminderFor(step, now)))
                .toList();
    }

    /** A step that has been used is owed again if a new deadline moves it into the future. */
    private boolean isOwed(Step step, Instant now) {
        boolean used = history.latestFor(step.id()).filter(Reminder::isUsed).isPresent();
        return !used || (history.usedFor(step.id()).isEmpty() && !timeOf(step).isBefore(now));
    }

    private Reminder reminderFor(Step step, Instant now) {
        Instant at = timeOf(step);
        if (!to.consented() || renewal().isClosed(step.at())) {
            return unused(step.id(), at).withdraw(to.consented() ? Reason.AFTER_DEADLINE : Reason.NO_CONSENT);
        }
        Optional<Reminder> waiting = waitingFor(step.id(), at);
        if (waiting.isPresent()) {
            return waiting.get();
        }
        if (!at.isBefore(now)) {
            return schedule(step.id(), at, at, null);
        }
        return wasSkippedAsPassed(step)
                ? unused(step.id(), at)
                : schedule(step.id(), at, at, null).withdraw(Reason.PASSED);
    }

    /** The step's reminder, brought up to date, if it is waiting and neither its step nor the deadline has moved. */
    Optional<Reminder> waitingFor(String step, Instant stepAt) {
        return history.unusedFor(step)
                .filter(reminder -> reminder.is(ReminderState.SCHEDULED) && isPlannedFor(stepAt, reminder))
                .map(reminder -> reminder.with(plan(stepAt, reminder.plan().dueAt())));
    }

    Reminder schedule(String step, Instant stepAt, Instant dueAt, @Nullable Reason reason) {
        return unused(step, stepAt).with(plan(stepAt, dueAt)).schedule(dueAt, reason);
    }

    boolean wasSkippedAsPassed(Step step) {
        return history.unusedFor(step.id())
                .filter(reminder ->
                        reminder.is(ReminderState.SKIPPED, Reason.PASSED) && isPlannedFor(timeOf(step), reminder))
                .isPresent();
    }

    /** Whether the contract arrived after every step with no catch-up wanted, and its steps have not changed since. */
    boolean isHeldBack() {
        return history.reminders().size() == steps.size()
                && steps.stream()
                        .allMatch(step -> wasSkippedAsPassed(step) || renewal().isClosed(step.at()));
    }

    Instant timeOf(Step step) {
        return earliest(step.at());
    }

    Instant earliest(Instant instant) {
        return to.channel().earliest(instant, renewal().zone());
    }

    private boolean isPlannedFor(Instant stepAt, Reminder reminder) {
        return reminder.plan().stepAt().equals(stepAt)
                && reminder.plan().renewal().equals(renewal());
    }

    private Reminder unused(String step, Instant at) {
        return history.unusedFor(step).orElseGet(() -> {
            int repeat =
                    history.latestFor(step).map(used -> used.key().repeat() + 1).orElse(0);
            return Reminder.planned(
                    new ReminderKey(contract.key(), renewal().date(), step, repeat, to.channel(), to.address()),
                    plan(at, at));
        });
    }

    private ReminderPlan plan(Instant stepAt, Instant dueAt) {
        Instant next = steps.stream()
                .map(this::timeOf)
                .filter(time -> time.isAfter(stepAt) && !renewal().isClosed(time))
                .findFirst()
                .orElse(null);
        return new ReminderPlan(contract.eventId(), renewal(), stepAt, dueAt, next, null);
    }

    /**
     * Keeps a used reminder. Only an open dead letter gets a new plan, because a redrive must give the current
     * deadline.
     */
    private Reminder keep(Reminder used) {
        if (!to.consented()) {
            return used.withdraw(Reason.NO_CONSENT);
        }
        ReminderPlan plan = used.plan();
        boolean open = used.isWithdrawn()
                || used.is(ReminderState.DEAD_LETTERED)
                || used.state().isPending();
        if (used.deadLetter() == null || !open) {
            return used.with(plan.withWithdrawn(null));
        }
        Reminder current = used.with(new ReminderPlan(
                contract.eventId(), renewal(), plan.stepAt(), plan.dueAt(), plan.supersededAt(), null));
        if (used.is(ReminderState.SCHEDULED)) {
            return current.schedule(
                    requireNonNull(used.status().nextAt()), used.status().reason());
        }
        // Undoing a cancel reopens the dead letter that it closed, so that a person still decides whether to send.
        return used.isWithdrawn() ? current.deadLetter(used.failure()) : current;
    }
}
