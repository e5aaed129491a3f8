package dev.tickler.workflows.renewal;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a contract's workflow has to do, worked out by an activity so that no change of calendar can break a replay.
 *
 * @param summary the state of affairs, in words for the Temporal UI
 * @param renewalDate the renewal whose deadline comes next, if any
 * @param errands the earliest first; a long list is cut, and the rest follows as these are done
 * @param rollsOverAt when to plan the next term, if there is one
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record Agenda(
        String summary,
        @Nullable LocalDate renewalDate,
        @Nullable LocalDate deadline,
        List<Errand> errands,
        @Nullable Instant rollsOverAt) {
    static final Agenda UNREAD = new Agenda("Reading the contract", null, null, List.of(), null);

    boolean hasWork() {
        return !errands.isEmpty() || rollsOverAt != null;
    }
}
