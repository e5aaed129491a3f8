package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import java.util.List;

/**
 * Why a reminder became a dead letter. Dead letters with the same cause usually need the same fix.
 *
 * @param code the {@linkplain ErrorCodes error code} of the last attempt
 */
public record FailureCause(Reason reason, Channel channel, String code) {
    public static final List<Reason> REASONS = List.of(
            Reason.RETRIES_EXHAUSTED,
            Reason.REJECTED,
            Reason.OUTCOME_UNKNOWN,
            Reason.DEADLINE_PASSED,
            Reason.UNDELIVERABLE);

    public static FailureCause of(Reminder deadLetter) {
        List<Attempt> attempts = deadLetter.attempts();
        String code = attempts.isEmpty() ? ErrorCodes.NONE : attempts.getLast().code();
        return new FailureCause(deadLetter.failure().reason(), deadLetter.key().channel(), code);
    }
}
