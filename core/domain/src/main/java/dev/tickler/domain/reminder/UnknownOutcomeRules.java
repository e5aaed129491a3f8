package dev.tickler.domain.reminder;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.Reason;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;

/**
 * The rules for an attempt whose outcome is unknown. They rest on one assumption: once a provider's log lists a message
 * made a settle time after our attempt, it also lists ours, if there is one.
 */
public record UnknownOutcomeRules(Duration settleTime) {
    private static final int MAX_SETTLE_TIMES = 12;
    private static final LookupResult MAYBE_ANOTHER_ATTEMPT = new LookupResult.Inconclusive(
            "the provider's log lists a failed message, which may belong to another attempt");

    /**
     * Makes the outcome of an expired claim unknown. Its worker died or froze, which can be before or after the call.
     */
    public Reminder expireClaim(Reminder reminder, Instant now) {
        if (!reminder.is(ReminderState.SENDING) || !reminder.isDue(now)) {
            return reminder;
        }
        Instant expiry = requireNonNull(reminder.status().nextAt());
        Attempt attempt = reminder.attempts()
                .getLast()
                .ended(
                        expiry,
                        Attempt.Result.UNKNOWN,
                        ErrorCodes.WORKER_STOPPED,
                        "The worker stopped before it recorded an answer");
        return reminder.with(attempt).with(new ReminderStatus(ReminderState.UNKNOWN, null, now));
    }

    /** The log has caught up with the attempt when it lists any message made at this time or later. */
    public Instant caughtUpAt(Attempt attempt) {
        return requireNonNull(attempt.endedAt()).plus(settleTime);
    }

    /**
     * Makes a lookup inconclusive if it searched another account's log than the one that was called, unless it found
     * the message. An attempt with no account is assumed to have used the last account that is recorded.
     */
    public LookupResult inAccount(String accountId, Reminder reminder, LookupResult lookup) {
        boolean otherAccount = reminder.attempts().reversed().stream()
                .map(Attempt::account)
                .filter(Objects::nonNull)
                .limit(1)
                .anyMatch(called -> !called.equals(accountId));
        return otherAccount && !(lookup instanceof LookupResult.Listed)
                ? new LookupResult.Inconclusive(
                        "the provider account or API key has changed since, so today's log cannot show that it was not sent")
                : lookup;
    }

    /** Applies a lookup's result to the attempt claimed at that time, unless its outcome has become known meanwhile. */
    public Reminder resolve(Reminder reminder, Instant claimedAt, LookupResult lookup, Instant now) {
        Attempt attempt = reminder.attempts().getLast();
        if (!reminder.is(ReminderState.UNKNOWN) || !attempt.startedAt().equals(claimedAt)) {
            return reminder;
        }
        return switch (lookup) {
            case LookupResult.Listed listed -> {
                Reminder after = listed.receipt().applyTo(reminder, now);
                yield after.is(ReminderState.UNKNOWN)
                        ? resolve(reminder, claimedAt, MAYBE_ANOTHER_ATTEMPT, now)
                        : after;
            }
            case LookupResult.Absent absent ->
                SendRetryPolicy.afterFailure(
                        reminder.with(attempt.ended(
                                now,
                                Attempt.Result.NOT_SENT,
                                attempt.code(),
                                attempt.answer() + "; the provider's log shows no such message")),
                        Duration.ZERO,
                        now);
            case LookupResult.Inconclusive(String why)
            when isOutOfTime(attempt, now) ->
                reminder.with(attempt.ended(now, Attempt.Result.UNKNOWN, attempt.code(), attempt.answer() + "; " + why))
                        .deadLetter(new DeadLetter(Reason.OUTCOME_UNKNOWN, now));
            case LookupResult.Inconclusive inconclusive -> scheduleNextLookup(reminder, now);
        };
    }

    /**
     * Puts off a look-up that could not be made. The delay grows with the age of the attempt.
     *
     * @param jitter from 0 to 1, to spread out look-ups that were put off together
     */
    public Reminder postponeLookUp(Reminder reminder, double jitter, Instant now) {
        if (!reminder.is(ReminderState.UNKNOWN)) {
            return reminder;
        }
        long age = Duration.between(reminder.attempts().getLast().sentBy(), now).toMillis();
        long delay = Math.clamp(age, settleTime.toMillis() / 2, settleTime.toMillis() * 2);
        return reminder.with(
                new ReminderStatus(ReminderState.UNKNOWN, null, now.plusMillis((long) (delay * (0.5 + jitter)))));
    }

    Reminder scheduleNextLookup(Reminder reminder, Instant now) {
        return reminder.with(new ReminderStatus(ReminderState.UNKNOWN, null, now.plus(settleTime.dividedBy(2))));
    }

    private boolean isOutOfTime(Attempt attempt, Instant now) {
        return !now.isBefore(requireNonNull(attempt.endedAt()).plus(settleTime.multipliedBy(MAX_SETTLE_TIMES)));
    }
}
