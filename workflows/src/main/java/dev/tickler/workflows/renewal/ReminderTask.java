package dev.tickler.workflows.renewal;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.tickler.domain.calendar.Channel;
import java.time.Instant;

/**
 * One thing to do about one reminder.
 *
 * @param startAt when to start the activity, which then waits until {@code dueAt} by itself
 * @param summary for the Temporal UI
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record ReminderTask(
        Kind kind, String reminderId, Channel channel, Instant startAt, Instant dueAt, String summary) {
    public enum Kind {
        @JsonProperty("SEND")
        SEND,
        @JsonProperty("SETTLE")
        SETTLE
    }

    boolean concernsTheSameAs(ReminderTask other) {
        return reminderId.equals(other.reminderId);
    }
}
