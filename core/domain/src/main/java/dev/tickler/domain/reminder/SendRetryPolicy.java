package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/**
 * The retry policy for a message that was certainly not sent. The attempts are counted in the ledger, so a workflow
 * reset does not restart them.
 */
public final class SendRetryPolicy {
    public static final int MAX_ATTEMPTS = 5;
    public static final Duration INITIAL_BACKOFF = Duration.ofSeconds(1);
    public static final Duration MAX_BACKOFF = Duration.ofSeconds(30);

    private static final Duration MAX_RETRY_AFTER = Duration.ofHours(1);

    private SendRetryPolicy() {}

    /** For a reminder whose last attempt has just proved not to have been sent. */
    static Reminder afterFailure(Reminder reminder, Duration retryAfter, Instant now) {
        long failures = failuresSinceRedrive(reminder);
        if (failures >= MAX_ATTEMPTS) {
            return reminder.deadLetter(new DeadLetter(Reason.RETRIES_EXHAUSTED, now));
        }
        Duration backoff = shorter(INITIAL_BACKOFF.multipliedBy(1L << (failures - 1)), MAX_BACKOFF);
        return reminder.schedule(now.plus(honouring(retryAfter, backoff)), Reason.RETRYING);
    }

    public static Duration honouring(Duration retryAfter, Duration ownWait) {
        return Collections.max(List.of(ownWait, shorter(retryAfter, MAX_RETRY_AFTER)));
    }

    private static long failuresSinceRedrive(Reminder reminder) {
        DeadLetter redriven = reminder.deadLetter();
        return reminder.attempts().stream()
                .filter(attempt -> attempt.result() == Attempt.Result.NOT_SENT)
                .filter(attempt -> redriven == null || attempt.startedAt().isAfter(redriven.failedAt()))
                .count();
    }

    private static Duration shorter(Duration a, Duration b) {
        return Collections.min(List.of(a, b));
    }
}
