package dev.tickler.domain.reminder;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Renewal;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One row of the ledger. The rules that change it are {@link SendingRules}, {@link UnknownOutcomeRules}, {@link
 * Receipt} and {@link DeadLetterDecisions}. Each returns the updated reminder, and the ledger applies it under a lock.
 */
public record Reminder(
        ReminderId id,
        ReminderKey key,
        ReminderPlan plan,
        ReminderStatus status,
        List<Attempt> attempts,
        @Nullable DeadLetter deadLetter) {

    public static Reminder planned(ReminderKey key, ReminderPlan plan) {
        return new Reminder(
                key.id(), key, plan, new ReminderStatus(ReminderState.SCHEDULED, null, plan.dueAt()), List.of(), null);
    }

    public ReminderState state() {
        return status.state();
    }

    public boolean is(ReminderState state) {
        return status.state() == state;
    }

    public boolean is(ReminderState state, Reason reason) {
        return is(state) && status.reason() == reason;
    }

    /** See {@link Reason#parks}. */
    public boolean isParked() {
        return is(ReminderState.SCHEDULED) && hasParkingReason();
    }

    /** Whether it is parked for a reason that ends by itself, which a pause does not. */
    public boolean isWaitingForProvider() {
        return isParked() && status.reason() != Reason.PAUSED;
    }

    /** A parked reminder keeps its reason while it is claimed, because its workflow is still asleep. */
    public boolean hasParkingReason() {
        return status.reason() != null && status.reason().parks();
    }

    public boolean isWithProvider() {
        return is(ReminderState.ACCEPTED) || is(ReminderState.DELIVERED);
    }

    /** Whether it is pending and its time has come. */
    public boolean isDue(Instant now) {
        return status.nextAt() != null && !now.isBefore(status.nextAt());
    }

    /** Whether it is skipped only because it left the contract's plan. A later event can undo that. */
    public boolean isWithdrawn() {
        return plan.withdrawn() != null && is(ReminderState.SKIPPED, plan.withdrawn());
    }

    /** Whether it has been claimed, dead-lettered or skipped when due. Until then the planner may reschedule it. */
    public boolean isUsed() {
        return deadLetter != null || !(is(ReminderState.SCHEDULED) || isWithdrawn());
    }

    /** Whether a call has been begun, and its outcome is not known yet. */
    public boolean isInFlight() {
        return is(ReminderState.SENDING) || is(ReminderState.UNKNOWN);
    }

    public boolean didNotArrive() {
        return is(ReminderState.BOUNCED) || is(ReminderState.SKIPPED, Reason.ADDRESS_BOUNCED);
    }

    /** The latest attempt that reached the address, or may have. */
    public Optional<Attempt> lastMessage() {
        return attempts.reversed().stream().filter(Attempt::mayHaveArrived).findFirst();
    }

    /** Whether the provider accepted a message that gave this renewal's deadline, and it has not bounced. */
    public boolean hasAnnounced(Renewal renewal) {
        return key.renewalDate().equals(renewal.date())
                && attempts.stream()
                        .anyMatch(attempt ->
                                attempt.wasAccepted() && renewal.deadline().equals(attempt.deadline()));
    }

    /** Whether both are about one renewal. That includes a renewal whose date has moved since this one was planned. */
    boolean hasSameRenewalAs(Reminder other) {
        return key.renewalDate().equals(other.key.renewalDate()) || plan.withdrawn() == Reason.CHANGED;
    }

    /** Whether another message about the renewal has reached the address since this one failed. */
    public boolean isSupersededByOneOf(Collection<Reminder> others) {
        Instant failedAt = attempts.reversed().stream()
                .map(Attempt::sentBy)
                .filter(sentBy -> deadLetter == null || !sentBy.isAfter(deadLetter.failedAt()))
                .findFirst()
                .filter(plan.dueAt()::isBefore)
                .orElse(plan.dueAt());
        return others.stream()
                .filter(other -> !other.id.equals(id) && other.key.address().equals(key.address()))
                .filter(this::hasSameRenewalAs)
                .flatMap(other -> other.attempts.stream())
                .anyMatch(
                        attempt -> attempt.wasAccepted() && attempt.startedAt().isAfter(failedAt));
    }

    /** The number of attempts, without those that failed because of the provider or the worker. */
    public int attemptCount() {
        return (int) attempts.stream()
                .filter(attempt -> attempt.result() != Attempt.Result.EXCUSED)
                .count();
    }

    public Reminder with(ReminderPlan newPlan) {
        return new Reminder(id, key, newPlan, status, attempts, deadLetter);
    }

    public Reminder withKey(ReminderKey newKey) {
        return new Reminder(id, newKey, plan, status, attempts, deadLetter);
    }

    /** This reminder without its address, its message texts and the provider's answers. */
    public Reminder erased() {
        return new Reminder(
                id,
                key.erased(),
                plan,
                status,
                attempts.stream().map(Attempt::erased).toList(),
                deadLetter);
    }

    /** Takes the reminder out of the plan. A call in flight cannot be stopped, but it will not be retried. */
    public Reminder withdraw(Reason reason) {
        Reminder marked = with(plan.withWithdrawn(reason));
        return is(ReminderState.SCHEDULED) || is(ReminderState.DEAD_LETTERED) || isWithdrawn()
                ? marked.skip(reason)
                : marked;
    }

    /**
     * Schedules the reminder, never before it is due and never after the deadline ends, so that a missed one is
     * noticed.
     */
    public Reminder schedule(Instant at, @Nullable Reason reason) {
        Instant notEarly = Collections.max(List.of(at, plan.dueAt()));
        Instant nextAt = Collections.min(List.of(notEarly, plan.renewal().closesAt()));
        return unlessWithdrawn(new ReminderStatus(ReminderState.SCHEDULED, reason, nextAt));
    }

    /** Dead-letters a reminder that is in flight, because its outcome can no longer be looked up. */
    public Reminder abandonCall(Instant now) {
        return isInFlight() ? deadLetter(new DeadLetter(Reason.OUTCOME_UNKNOWN, now)) : this;
    }

    public Reminder park(Reason reason) {
        return schedule(plan.renewal().closesAt(), reason);
    }

    /** For a parked reminder whose tenant has been paused or resumed since it was parked. */
    public Reminder afterPauseChanged(Instant now) {
        if (isWaitingForProvider()) {
            return park(Reason.PAUSED);
        }
        return isParked() ? schedule(now, null) : this;
    }

    public Reminder skip(Reason reason) {
        return with(ReminderStatus.of(ReminderState.SKIPPED, reason));
    }

    public Reminder deadLetter(DeadLetter failure) {
        return new Reminder(id, key, plan, status, attempts, failure)
                .unlessWithdrawn(ReminderStatus.of(ReminderState.DEAD_LETTERED, failure.reason()));
    }

    Reminder with(ReminderStatus newStatus) {
        return new Reminder(id, key, plan, newStatus, attempts, deadLetter);
    }

    /** Replaces the attempt that began at the same time, or adds this one. A long outage leaves one excused attempt. */
    Reminder with(Attempt attempt) {
        List<Attempt> all = Stream.concat(
                        attempts.stream()
                                .filter(other -> !other.startedAt().equals(attempt.startedAt()))
                                .filter(other -> other.result() != Attempt.Result.EXCUSED
                                        || attempt.result() != Attempt.Result.EXCUSED),
                        // A receipt that comes after an erasure can quote the address.
                        Stream.of(key.isErased() ? attempt.erased() : attempt))
                .sorted(comparing(Attempt::startedAt))
                .toList();
        return new Reminder(id, key, plan, status, all, deadLetter);
    }

    private Reminder unlessWithdrawn(ReminderStatus wanted) {
        return plan.withdrawn() == null ? with(wanted) : skip(plan.withdrawn());
    }

    /** The latest failure. Call it only on a reminder that is or was a dead letter. */
    public DeadLetter failure() {
        return requireNonNull(deadLetter);
    }
}
