package dev.tickler.workflows.deadletter;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where a dead letter stands.
 *
 * @param summary in words for the Temporal UI
 * @param failedAt null once it is closed; it moves if a redrive fails too
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record Verdict(
        String summary, @Nullable String reason, @Nullable Instant failedAt) {
    static final Verdict UNREAD = new Verdict("Reading the dead letter", null, null);

    boolean open() {
        return failedAt != null;
    }
}
