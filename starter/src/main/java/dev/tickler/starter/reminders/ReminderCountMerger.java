package dev.tickler.starter.reminders;

import dev.tickler.starter.leader.LeaderElection;
import dev.tickler.starter.leader.LeaderJob;
import dev.tickler.store.ReminderCounts;
import dev.tickler.store.ReminderRepository;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Keeps the table of differences in {@link ReminderCounts} short, because every total of reminders reads all of it. */
@Component
class ReminderCountMerger extends LeaderJob {
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    private final ReminderCounts counts;

    ReminderCountMerger(ReminderRepository reminders, LeaderElection election) {
        super("merge the counts of reminders", election);
        this.counts = reminders.counts();
    }

    @Override
    protected Duration runAsLeader() {
        return counts.merge() ? Duration.ZERO : INTERVAL;
    }
}
