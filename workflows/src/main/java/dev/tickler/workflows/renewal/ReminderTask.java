package dev.tickler.workflows.renewal;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tickler.domain.calendar.Channel;
import java.time.Instant;

/**
 * One activity to run for one reminder.
 *
 * @param startAt when to start the activity, which then waits until {@code dueAt} by itself
 * @param summary for the Temporal UI
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record ReminderTask(
        Kind kind, String reminderId, Channel channel, Instant startAt, Instant dueAt, String summary) {
    public enum Kind {
        SEND,
        @JsonProperty("SETTLE")
        RESOLVE_OUTCOME
    }
}
