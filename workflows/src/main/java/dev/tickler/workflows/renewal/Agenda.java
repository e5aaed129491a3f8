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
 * @param errands the earliest first
 * @param reviewAt when to ask for another agenda once these are done: for the next term, or the rest of a long list
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record Agenda(
        String summary,
        @Nullable LocalDate renewalDate,
        @Nullable LocalDate deadline,
        @JsonProperty("errands") List<Errand> errands,
        @Nullable Instant reviewAt) {
    static final Agenda UNREAD = new Agenda("Reading the contract", null, null, List.of(), null);

    boolean lists(Errand errand) {
        return errands.stream().anyMatch(errand::concernsTheSameAs);
    }

    Agenda without(Errand done) {
        return new Agenda(
                summary,
                renewalDate,
                deadline,
                errands.stream().filter(errand -> !errand.equals(done)).toList(),
                reviewAt);
    }
}
