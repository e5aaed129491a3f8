package dev.tickler.worker;

import dev.tickler.activities.ProviderRegistry;
import dev.tickler.activities.sending.BacklogActivitiesImpl;
import dev.tickler.activities.sending.BacklogFinder;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.platform.BackgroundJob;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.backlog.BacklogWorkflow;
import io.temporal.client.WorkflowOptions;
import io.temporal.worker.WorkerFactory;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Wakes a channel's backlog workflow when the ledger has a backlog that this worker is not sending yet. */
@Component
final class BacklogWatcher extends BackgroundJob {
    private static final Duration MIN_INTERVAL = Duration.ofMillis(50);

    /** A query that has to pass over many reminders is repeated less often. */
    private static final int INTERVAL_FACTOR = 20;

    /** The time for a signal to start an activity, before another is sent. */
    private static final Duration SIGNAL_INTERVAL = Duration.ofSeconds(1);

    private final WorkerFactory workers;
    private final ProviderRegistry providers;
    private final BacklogFinder finder;
    private final BacklogActivitiesImpl activities;
    private final Map<Channel, Long> signalledAt = new EnumMap<>(Channel.class);

    BacklogWatcher(
            WorkerFactory workers, ProviderRegistry providers, BacklogFinder finder, BacklogActivitiesImpl activities) {
        super("watch for a backlog");
        this.workers = workers;
        this.providers = providers;
        this.finder = finder;
        this.activities = activities;
    }

    @Override
    protected Duration round() {
        long start = System.nanoTime();
        List<Channel> backlogs = providers.channels().stream()
                .filter(channel -> workers.isStarted() && !workers.isShutdown() && !activities.isRunning(channel))
                .filter(channel -> start - signalledAt.getOrDefault(channel, start - SIGNAL_INTERVAL.toNanos())
                        >= SIGNAL_INTERVAL.toNanos())
                .filter(finder::hasBacklog)
                .toList();
        long queryNanos = System.nanoTime() - start;
        backlogs.forEach(this::wake);
        return Duration.ofNanos(
                Math.clamp(INTERVAL_FACTOR * queryNanos, MIN_INTERVAL.toNanos(), SIGNAL_INTERVAL.toNanos()));
    }

    private void wake(Channel channel) {
        WorkflowOptions options = WorkflowOptions.newBuilder()
                .setWorkflowId(BacklogWorkflow.id(channel))
                .setTaskQueue(TaskQueues.backlogOf(channel))
                .setStaticSummary("Sends bursts, and reminders that are overdue or parked")
                .build();
        workers.getWorkflowClient()
                .newUntypedWorkflowStub(BacklogWorkflow.TYPE, options)
                .signalWithStart("wake", new Object[0], new Object[] {channel});
        signalledAt.put(channel, System.nanoTime());
    }
}
