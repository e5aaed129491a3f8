package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The rules for sending: a worker claims a reminder, calls the provider once, and records the outcome.
 *
 * @param callTimeout how long a provider has to answer
 */
public record SendingRules(Duration callTimeout, UnknownOutcomeRules unknownOutcomeRules) {
    /**
     * A call must begin this soon after its claim, or not at all. This keeps a worker that was frozen from sending on
     * an expired claim. It also limits how long a cancel waits for calls that were claimed just before it.
     */
    public static final Duration START_WINDOW = Duration.ofSeconds(5);

    /** Moves a due or parked reminder to {@code SENDING}, unless it has to be postponed, skipped or dead-lettered. */
    public Reminder claim(
            Reminder reminder, ClaimConditions conditions, MessageText wording, String account, Instant now) {
        return whenSendable(
                reminder,
                conditions,
                now,
                () -> reminder.with(Attempt.begun(
                                now, wording, reminder.plan().renewal().deadline(), account))
                        .with(new ReminderStatus(
                                ReminderState.SENDING,
                                reminder.isParked() ? reminder.status().reason() : null,
                                now.plus(START_WINDOW).plus(callTimeout))));
    }

    /** As {@link #claim}, but parks the reminder. It is used while the provider's circuit breaker is open. */
    public Reminder awaitProvider(Reminder reminder, ClaimConditions conditions, Instant now) {
        return whenSendable(reminder, conditions, now, () -> reminder.park(Reason.PROVIDER_TROUBLE));
    }

    /** Parks a due reminder that has waited too long for its turn at the provider. */
    public Reminder awaitCapacity(Reminder reminder, Instant now) {
        boolean canWait = reminder.is(ReminderState.SCHEDULED)
                && reminder.isDue(now)
                && !reminder.plan().renewal().isClosed(now);
        return canWait ? reminder.park(Reason.RATE_LIMITED) : reminder;
    }

    /** Records the outcome of the attempt claimed at that time. It does not overwrite what a receipt has said since. */
    public Reminder record(Reminder reminder, Instant claimedAt, Outcome outcome, Instant now) {
        Attempt attempt = reminder.attempts().getLast();
        boolean stillInFlight = attempt.startedAt().equals(claimedAt) && reminder.isInFlight();
        if (!stillInFlight && !(outcome instanceof Outcome.Accepted)) {
            return reminder;
        }
        Function<Attempt.Result, Reminder> ended =
                result -> reminder.with(attempt.ended(now, result, outcome.code(), outcome.answer()));
        return switch (outcome) {
            case Outcome.Accepted accepted ->
                new Receipt(Receipt.Kind.ACCEPTED, accepted.messageId(), accepted.code(), accepted.answer())
                        .applyTo(reminder, now);
            case Outcome.NotSent notSent ->
                SendRetryPolicy.afterFailure(ended.apply(Attempt.Result.NOT_SENT), notSent.retryAfter(), now);
            case Outcome.Refused refused ->
                ended.apply(Attempt.Result.REFUSED).deadLetter(new DeadLetter(Reason.REJECTED, now));
            case Outcome.OptedOut optedOut ->
                ended.apply(Attempt.Result.REFUSED).skip(Reason.OPTED_OUT);
            case Outcome.ProviderTrouble trouble ->
                ended.apply(Attempt.Result.EXCUSED).park(Reason.PROVIDER_TROUBLE);
            case Outcome.NotBegun notBegun ->
                ended.apply(Attempt.Result.EXCUSED).schedule(now, null);
            case Outcome.Unknown unknown ->
                unknownOutcomeRules.scheduleNextLookup(ended.apply(Attempt.Result.UNKNOWN), now);
        };
    }

    private Reminder whenSendable(Reminder reminder, ClaimConditions conditions, Instant now, Supplier<Reminder> send) {
        ReminderPlan plan = reminder.plan();
        if (!reminder.is(ReminderState.SCHEDULED) || !(reminder.isDue(now) || reminder.isParked())) {
            return reminder;
        }
        DatabaseRestore restore = conditions.restore();
        if (restore != null && restore.mayHaveForgotten(reminder, now)) {
            return restore.markUnknown(reminder);
        }
        if (conditions.suppressed() != null) {
            return reminder.skip(conditions.suppressed());
        }
        boolean redriven = reminder.deadLetter() != null;
        if (!redriven && plan.isSuperseded(now)) {
            return reminder.skip(Reason.SUPERSEDED);
        }
        if (plan.renewal().isClosed(now)) {
            return reminder.deadLetter(new DeadLetter(Reason.DEADLINE_PASSED, now));
        }
        if (conditions.paused()) {
            return reminder.park(Reason.PAUSED);
        }
        Instant earliest = reminder.key().channel().earliest(now, plan.renewal().zone());
        if (earliest.isAfter(now)) {
            return reminder.schedule(earliest, Reason.QUIET_HOURS);
        }
        return OneMessagePerDayRule.holdBack(reminder, conditions.sameAddress(), now)
                .orElseGet(send);
    }
}
