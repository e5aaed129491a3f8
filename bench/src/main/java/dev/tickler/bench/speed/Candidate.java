package dev.tickler.bench.speed;

import dev.tickler.bench.environment.ScheduledReminder;
import java.time.Duration;
import java.util.List;

/** A design that sends reminders, with its processes running. */
interface Candidate {
    String name();

    /** How long before their due time that many reminders must be scheduled, for the design to be ready. */
    Duration leadTimeFor(int count);

    void schedule(List<ScheduledReminder> reminders);

    /** Drops the leftover work of a round, which would otherwise slow down the next candidate. */
    void clear();
}
