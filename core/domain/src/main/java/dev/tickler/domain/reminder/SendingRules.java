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

    private static final Duration MIN_OUTAGE_WAIT = Duration.ofSeconds(2);
    private static final Duration MAX_OUTAGE_WAIT = Duration.ofMinutes(5);

    /** Moves a due reminder to {@code SENDING}, unless it has to be postponed, skipped or dead-lettered. */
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
                                null,
                                now.plus(START_WINDOW).plus(callTimeout))));
    }

    /** As {@link #claim}, but postpones the send. It is used while the provider's circuit breaker is open. */
    public Reminder awaitProvider(Reminder reminder, ClaimConditions conditions, Instant now) {
        return whenSendable(reminder, conditions, now, () -> waitForRecovery(reminder, Duration.ZERO, now));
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
                waitForRecovery(ended.apply(Attempt.Result.EXCUSED), trouble.retryAfter(), now);
            case Outcome.NotBegun notBegun ->
                ended.apply(Attempt.Result.EXCUSED).schedule(now, null);
            case Outcome.Unknown unknown ->
                unknownOutcomeRules.scheduleNextLookup(ended.apply(Attempt.Result.UNKNOWN), now);
        };
    }

    private Reminder whenSendable(Reminder reminder, ClaimConditions conditions, Instant now, Supplier<Reminder> send) {
        ReminderPlan plan = reminder.plan();
        if (!reminder.is(ReminderState.SCHEDULED) || !reminder.isDue(now)) {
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
            return reminder.schedule(plan.renewal().closesAt(), Reason.PAUSED);
        }
        Instant earliest = reminder.key().channel().earliest(now, plan.renewal().zone());
        if (earliest.isAfter(now)) {
            return reminder.schedule(earliest, Reason.QUIET_HOURS);
        }
        return OneMessagePerDayRule.holdBack(reminder, conditions.sameAddress(), now)
                .orElseGet(send);
    }

    /**
     * Waits a tenth of the delay so far, so a short outage costs little time and a long one little load on Temporal.
     */
    private static Reminder waitForRecovery(Reminder reminder, Duration retryAfter, Instant now) {
        long tenth = Duration.between(reminder.plan().dueAt(), now).toMillis() / 10;
        long wait = Math.clamp(tenth, MIN_OUTAGE_WAIT.toMillis(), MAX_OUTAGE_WAIT.toMillis());
        return reminder.schedule(
                now.plus(SendRetryPolicy.honouring(retryAfter, Duration.ofMillis(wait))), Reason.PROVIDER_TROUBLE);
    }
}
