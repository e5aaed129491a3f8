package dev.tickler.workflows.renewal;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a contract's workflow has to do. An activity works it out, so that a change to the calendar cannot break a replay.
 *
 * @param summary the current state, in words for the Temporal UI
 * @param renewalDate the renewal whose deadline comes next, if there is one
 * @param tasks the earliest first
 * @param reviewAt when to load the schedule again after these tasks, for the next term or for the rest of a long list
 * @param needsPlanning whether the stored plan is out of date, so that the tasks cannot be used
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record RenewalSchedule(
        String summary,
        @Nullable LocalDate renewalDate,
        @Nullable LocalDate deadline,
        @JsonProperty("errands") List<ReminderTask> tasks,
        @Nullable Instant reviewAt,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean needsPlanning) {

    public static RenewalSchedule withoutTasks(String summary) {
        return new RenewalSchedule(summary, null, null, List.of(), null, false);
    }

    boolean hasTaskFor(String reminderId) {
        return tasks.stream().anyMatch(task -> task.reminderId().equals(reminderId));
    }

    boolean isForAnotherRenewalThan(@Nullable LocalDate date) {
        return renewalDate != null && !renewalDate.equals(date);
    }

    RenewalSchedule without(ReminderTask done) {
        return new RenewalSchedule(
                summary,
                renewalDate,
                deadline,
                tasks.stream().filter(task -> !task.equals(done)).toList(),
                reviewAt,
                needsPlanning);
    }
}
