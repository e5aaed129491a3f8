package dev.tickler.domain.reminder;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.EnumCodes;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One claim, and so at most one call to a provider.
 *
 * @param startedAt the time of the claim, which also tells this attempt from the reminder's others
 * @param endedAt null while the call may be in flight
 * @param code one of the {@link ErrorCodes}
 * @param answer what the provider said; it can quote an address, so it stays in the store
 * @param deadline the deadline that the message announced
 * @param account identifies the provider account that was called; null if that is not known
 */
public record Attempt(
        Instant startedAt,
        @Nullable Instant endedAt,
        Result result,
        String code,
        String answer,
        @Nullable String messageId,
        MessageText wording,
        LocalDate deadline,
        @Nullable String account) {

    /** From {@code ACCEPTED} on, a receipt can only move an attempt further down this list. */
    public enum Result {
        UNKNOWN,
        NOT_SENT,
        /** Not sent because of the provider or the worker, so it does not count towards the retry limit. */
        EXCUSED,
        REFUSED,
        ACCEPTED,
        DELIVERED,
        BOUNCED;

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }

    static Attempt begun(Instant now, MessageText wording, LocalDate deadline, @Nullable String account) {
        return new Attempt(now, null, Result.UNKNOWN, ErrorCodes.NONE, "", null, wording, deadline, account);
    }

    /** A provider's answer can quote a link from the message, as when a spam filter objects to it. */
    Attempt ended(Instant now, Result newResult, String newCode, String newAnswer) {
        return new Attempt(
                startedAt,
                requireNonNullElse(endedAt, now),
                newResult,
                ErrorCodes.isSafe(newCode) ? newCode : ErrorCodes.NONE,
                SignedLinks.redact(newAnswer),
                messageId,
                wording,
                deadline,
                account);
    }

    Attempt identifiedAs(@Nullable String id) {
        return id == null
                ? this
                : new Attempt(startedAt, endedAt, result, code, answer, id, wording, deadline, account);
    }

    Attempt erased() {
        return new Attempt(startedAt, endedAt, result, code, "", messageId, MessageText.NONE, deadline, account);
    }

    /** The latest time at which the message can have left. After a restore, that can be long after the start. */
    public Instant sentBy() {
        return requireNonNullElse(endedAt, startedAt);
    }

    public boolean mayHaveArrived() {
        return result == Result.UNKNOWN || wasAccepted();
    }

    /** Whether the provider took the message, and has not reported a bounce. */
    boolean wasAccepted() {
        return result == Result.ACCEPTED || result == Result.DELIVERED;
    }
}
