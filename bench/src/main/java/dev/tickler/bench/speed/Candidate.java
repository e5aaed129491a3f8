package dev.tickler.bench.speed;

import dev.tickler.bench.environment.ScheduledReminder;
import java.time.Duration;
import java.util.List;

/** A design that sends reminders, with its processes running. */
interface Candidate {
    String name();

    /** How long before their instant it must be given that many, to be ready for them. */
    Duration noticeFor(int jobs);

    void schedule(List<ScheduledReminder> jobs);

    /** Drops what is left of a round, whose bookkeeping would otherwise slow the next contender. */
    void clear();
}
