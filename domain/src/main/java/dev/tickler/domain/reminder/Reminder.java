package dev.tickler.domain.reminder;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One row of the ledger. The rules that move it on are {@link Sending}, {@link Settling}, {@link Receipt} and {@link
 * Redrive}; each takes a reminder and returns it as it should now be, and the ledger applies them under a lock.
 */
public record Reminder(
        ReminderId id,
        Slot slot,
        Plan plan,
        Status status,
        List<Attempt> attempts,
        @Nullable DeadLetter deadLetter) {

    public static Reminder planned(Slot slot, Plan plan) {
        return new Reminder(slot.id(), slot, plan, new Status(State.SCHEDULED, null, plan.dueAt()), List.of(), null);
    }

    public State state() {
        return status.state();
    }

    public boolean is(State state) {
        return status.state() == state;
    }

    public boolean is(State state, Reason reason) {
        return is(state) && status.reason() == reason;
    }

    /** Whether it is pending and its time has come. */
    public boolean isDue(Instant now) {
        return status.nextAt() != null && !now.isBefore(status.nextAt());
    }

    /** Skipped only because the contract stopped wanting it, which a later event can undo. */
    public boolean isWithdrawn() {
        return plan.withdrawn() != null && is(State.SKIPPED, plan.withdrawn());
    }

    /** The attempts that count: those which the provider's own trouble does not excuse. */
    public int attemptCount() {
        return (int) attempts.stream()
                .filter(attempt -> attempt.result() != Attempt.Result.EXCUSED)
                .count();
    }

    public Reminder with(Plan newPlan) {
        return new Reminder(id, slot, newPlan, status, attempts, deadLetter);
    }

    public Reminder in(Slot newSlot) {
        return new Reminder(id, newSlot, plan, status, attempts, deadLetter);
    }

    /** Without its address, its wording and the provider's answers. */
    public Reminder erased() {
        return new Reminder(
                id,
                slot.erased(),
                plan,
                status,
                attempts.stream().map(Attempt::erased).toList(),
                deadLetter);
    }

    /** A call in flight cannot be called back, but the mark keeps it from being tried again. */
    public Reminder withdraw(Reason reason) {
        Reminder marked = with(plan.withWithdrawn(reason));
        return is(State.SCHEDULED) || is(State.DEAD_LETTERED) || isWithdrawn() ? marked.skip(reason) : marked;
    }

    /** No wait outlasts the deadline, so that a missed reminder is noticed when the deadline ends. */
    public Reminder schedule(Instant at, @Nullable Reason reason) {
        Instant closesAt = plan.renewal().closesAt();
        return unlessWithdrawn(new Status(State.SCHEDULED, reason, at.isBefore(closesAt) ? at : closesAt));
    }

    public Reminder skip(Reason reason) {
        return with(Status.of(State.SKIPPED, reason));
    }

    public Reminder deadLetter(DeadLetter letter) {
        return new Reminder(id, slot, plan, status, attempts, letter)
                .unlessWithdrawn(Status.of(State.DEAD_LETTERED, letter.reason()));
    }

    Reminder with(Status newStatus) {
        return new Reminder(id, slot, plan, newStatus, attempts, deadLetter);
    }

    /** Replaces the attempt that began at the same time, or adds this one. A long outage leaves one excused attempt. */
    Reminder with(Attempt attempt) {
        List<Attempt> all = Stream.concat(
                        attempts.stream()
                                .filter(other -> !other.startedAt().equals(attempt.startedAt()))
                                .filter(other -> other.result() != Attempt.Result.EXCUSED
                                        || attempt.result() != Attempt.Result.EXCUSED),
                        // A receipt that comes after an erasure can quote the address.
                        Stream.of(slot.isErased() ? attempt.erased() : attempt))
                .sorted(comparing(Attempt::startedAt))
                .toList();
        return new Reminder(id, slot, plan, status, all, deadLetter);
    }

    private Reminder unlessWithdrawn(Status wanted) {
        return plan.withdrawn() == null ? with(wanted) : skip(plan.withdrawn());
    }

    /** Its latest call for a person, for a reminder that is known to have made one. */
    public DeadLetter failure() {
        return requireNonNull(deadLetter);
    }
}
