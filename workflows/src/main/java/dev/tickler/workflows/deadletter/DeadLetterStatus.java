package dev.tickler.workflows.deadletter;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The current state of a dead letter.
 *
 * @param summary in words for the Temporal UI
 * @param failedAt null once it is closed; it changes if a redrive fails too
 * @param validUntil when the summary will be out of date even if nobody acts; null if it will not
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record DeadLetterStatus(
        String summary,
        @Nullable String reason,
        @Nullable Instant failedAt,
        @Nullable Instant validUntil) {
    static final DeadLetterStatus UNREAD = withoutFailure("Reading the dead letter");

    public static DeadLetterStatus withoutFailure(String summary) {
        return new DeadLetterStatus(summary, null, null, null);
    }

    DeadLetterStatus withNote(@Nullable String note) {
        return note == null ? this : new DeadLetterStatus(note + "\n\n" + summary, reason, failedAt, validUntil);
    }

    boolean open() {
        return failedAt != null;
    }
}
