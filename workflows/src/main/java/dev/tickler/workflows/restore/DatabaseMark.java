package dev.tickler.workflows.restore;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.time.Instant;
import java.util.Comparator;

/** How many heartbeats and claims a worker had committed to the database at that time. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record DatabaseMark(String workerId, long sequence, Instant at) {
    public static final Comparator<DatabaseMark> BY_TIME = comparing(DatabaseMark::at);
}
