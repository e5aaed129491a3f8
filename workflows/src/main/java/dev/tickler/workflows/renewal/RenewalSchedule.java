package dev.tickler.workflows.renewal;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a contract's workflow has to do, worked out by an activity so that no change of calendar can break a replay.
 *
 * @param summary the state of affairs, in words for the Temporal UI
 * @param renewalDate the renewal whose deadline comes next, if any
 * @param tasks the earliest first
 * @param reviewAt when to ask for another agenda once these are done: for the next term, or the rest of a long list
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record RenewalSchedule(
        String summary,
        @Nullable LocalDate renewalDate,
        @Nullable LocalDate deadline,
        @JsonProperty("errands") List<ReminderTask> tasks,
        @Nullable Instant reviewAt) {
    static final RenewalSchedule UNREAD = new RenewalSchedule("Reading the contract", null, null, List.of(), null);

    boolean lists(ReminderTask task) {
        return tasks.stream().anyMatch(task::concernsTheSameAs);
    }

    RenewalSchedule without(ReminderTask done) {
        return new RenewalSchedule(
                summary,
                renewalDate,
                deadline,
                tasks.stream().filter(task -> !task.equals(done)).toList(),
                reviewAt);
    }
}
