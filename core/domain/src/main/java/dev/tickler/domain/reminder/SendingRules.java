package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The rules of claim, send, record.
 *
 * @param callTimeout how long a provider has to answer
 */
public record SendingRules(Duration callTimeout, UnknownOutcomeRules unknownOutcomeRules) {
    /**
     * A call must begin this soon after its claim, or not at all. That stops a worker that was frozen from sending
     * after the world has moved on, and bounds how long a cancel waits for calls that it came too late to prevent.
     */
    public static final Duration START_WINDOW = Duration.ofSeconds(5);

    private static final Duration SHORTEST_TROUBLE_WAIT = Duration.ofSeconds(2);
    private static final Duration LONGEST_TROUBLE_WAIT = Duration.ofMinutes(5);

    /** Moves a due reminder to {@code SENDING} if nothing rules that out, or else to where the obstacle puts it. */
    public Reminder claim(
            Reminder reminder, ClaimConditions claimConditions, MessageText wording, String account, Instant now) {
        return whenSendable(
                reminder,
                claimConditions,
                now,
                () -> reminder.with(Attempt.begun(
                                now, wording, reminder.plan().renewal().deadline(), account))
                        .with(new ReminderStatus(
                                ReminderState.SENDING,
                                null,
                                now.plus(START_WINDOW).plus(callTimeout))));
    }

    /** In place of a claim while the provider's circuit is open. */
    public Reminder awaitProvider(Reminder reminder, ClaimConditions claimConditions, Instant now) {
        return whenSendable(reminder, claimConditions, now, () -> waitOutTrouble(reminder, Duration.ZERO, now));
    }

    /** Writes down how the attempt claimed at that time went. Anything learnt meanwhile, from a receipt say, stands. */
    public Reminder record(Reminder reminder, Instant claimedAt, Outcome outcome, Instant now) {
        Attempt attempt = reminder.attempts().getLast();
        boolean stillOpen = attempt.startedAt().equals(claimedAt) && reminder.isInFlight();
        if (!stillOpen && !(outcome instanceof Outcome.Accepted)) {
            return reminder;
        }
        Function<Attempt.Result, Reminder> ended =
                result -> reminder.with(attempt.ended(now, result, outcome.answer()));
        return switch (outcome) {
            case Outcome.Accepted accepted ->
                new Receipt(Receipt.Kind.ACCEPTED, accepted.messageId(), accepted.answer()).applyTo(reminder, now);
            case Outcome.NotSent notSent ->
                SendRetryPolicy.afterFailure(ended.apply(Attempt.Result.NOT_SENT), notSent.waitHint(), now);
            case Outcome.Refused refused ->
                ended.apply(Attempt.Result.REFUSED).deadLetter(new DeadLetter(Reason.REJECTED, now));
            case Outcome.OptedOut optedOut ->
                ended.apply(Attempt.Result.REFUSED).skip(Reason.OPTED_OUT);
            case Outcome.ProviderTrouble trouble ->
                waitOutTrouble(ended.apply(Attempt.Result.EXCUSED), trouble.waitHint(), now);
            case Outcome.NotBegun notBegun ->
                ended.apply(Attempt.Result.EXCUSED).schedule(now, null);
            case Outcome.Unknown unknown ->
                unknownOutcomeRules.lookAgainLater(ended.apply(Attempt.Result.UNKNOWN), now);
        };
    }

    private Reminder whenSendable(
            Reminder reminder, ClaimConditions claimConditions, Instant now, Supplier<Reminder> send) {
        ReminderPlan plan = reminder.plan();
        if (!reminder.is(ReminderState.SCHEDULED) || !reminder.isDue(now)) {
            return reminder;
        }
        DatabaseRestore restore = claimConditions.restore();
        if (restore != null && restore.castsDoubtOn(reminder, now)) {
            return restore.doubt(reminder);
        }
        if (claimConditions.suppressed() != null) {
            return reminder.skip(claimConditions.suppressed());
        }
        boolean redriven = reminder.deadLetter() != null;
        if (!redriven && plan.isSuperseded(now)) {
            return reminder.skip(Reason.SUPERSEDED);
        }
        if (plan.renewal().isClosed(now)) {
            return reminder.deadLetter(new DeadLetter(Reason.DEADLINE_PASSED, now));
        }
        if (claimConditions.paused()) {
            return reminder.schedule(plan.renewal().closesAt(), Reason.PAUSED);
        }
        Instant earliest = reminder.key().channel().earliest(now, plan.renewal().zone());
        if (earliest.isAfter(now)) {
            return reminder.schedule(earliest, Reason.QUIET_HOURS);
        }
        return OneMessagePerDayRule.holdBack(reminder, claimConditions.sameAddress(), now)
                .orElseGet(send);
    }

    /** Waits a tenth of its lateness so far: a blip costs little time, and a long outage little load on Temporal. */
    private static Reminder waitOutTrouble(Reminder reminder, Duration waitHint, Instant now) {
        long tenth = Duration.between(reminder.plan().dueAt(), now).toMillis() / 10;
        long wait = Math.clamp(tenth, SHORTEST_TROUBLE_WAIT.toMillis(), LONGEST_TROUBLE_WAIT.toMillis());
        return reminder.schedule(
                now.plus(SendRetryPolicy.heeding(waitHint, Duration.ofMillis(wait))), Reason.PROVIDER_TROUBLE);
    }
}
