package dev.tickler.activities.sending;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.store.DueReminderQuery;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.backlog.BacklogActivities;
import io.temporal.spring.boot.ActivityImpl;
import java.time.InstantSource;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** Sends a backlog through the same claim, send and record as a renewal's own activity, so a race with one is harmless. */
@Component
@ActivityImpl(taskQueues = {TaskQueues.EMAIL_BACKLOG, TaskQueues.SMS_BACKLOG})
public final class BacklogActivitiesImpl implements BacklogActivities {
    private final BacklogFinder finder;
    private final DueReminderQuery query;
    private final ReminderSenders senders;
    private final BurstMode burstMode;
    private final InstantSource clock;
    private final Set<Channel> running = ConcurrentHashMap.newKeySet();

    BacklogActivitiesImpl(
            BacklogFinder finder,
            DueReminderQuery query,
            ReminderSenders senders,
            BurstMode burstMode,
            InstantSource clock) {
        this.finder = finder;
        this.query = query;
        this.senders = senders;
        this.burstMode = burstMode;
        this.clock = clock;
    }

    public boolean isRunning(Channel channel) {
        return running.contains(channel);
    }

    @Override
    public int sendBacklog(Channel channel) {
        running.add(channel);
        try {
            return new BacklogRun(channel, senders.of(channel), finder, query, burstMode, clock).sendAll();
        } finally {
            burstMode.end(channel);
            running.remove(channel);
        }
    }
}
