package dev.tickler.bench.faults;

import static java.util.Objects.requireNonNull;

import dev.tickler.bench.baseline.BaselineApplication;
import dev.tickler.bench.baseline.BaselineSender;
import dev.tickler.bench.baseline.TimerThenActivity;
import dev.tickler.bench.environment.BenchClients;
import dev.tickler.bench.environment.BenchEnvironment;
import dev.tickler.bench.environment.ManagedProcess;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.domain.calendar.Channel;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowNotFoundException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A plain Temporal workflow for each reminder, on two workers. A move or a cancel terminates the old ones. */
final class PlainTemporalSystem implements SystemUnderTest {
    private final WorkflowClient client;
    private final List<ManagedProcess> workers;
    private final Map<ContractScript.ContractHistory, Integer> latest = new ConcurrentHashMap<>();

    PlainTemporalSystem(BenchEnvironment environment, Map<String, String> settings) {
        client = BenchClients.temporal(requireNonNull(settings.get("TEMPORAL_ADDRESS")));
        environment.keep(client.getWorkflowServiceStubs()::shutdownNow);
        workers = Stream.generate(() -> environment.baseline(
                        BaselineApplication.class,
                        FaultTestRun.SMALL_HEAP,
                        settings,
                        BaselineApplication.Design.PLAIN_TEMPORAL.name()))
                .limit(2)
                .toList();
        workers.forEach(ManagedProcess::awaitUp);
    }

    @Override
    public String name() {
        return "Plain Temporal";
    }

    @Override
    public List<ManagedProcess> workers() {
        return workers;
    }

    @Override
    public List<ManagedProcess> processes() {
        return workers;
    }

    @Override
    public void submit(ContractScript.PostedEvent post) {
        synchronized (post.history()) {
            if (latest.merge(post.history(), post.sequence(), Math::max) > post.sequence()) {
                return;
            }
            for (ScheduledReminder version : post.history().versions) {
                for (Channel channel : version.channels()) {
                    String id = version.name() + " " + channel;
                    if (version.equals(post.reminder())) {
                        ScheduledReminder single = new ScheduledReminder(
                                version.contract(),
                                version.version(),
                                version.person(),
                                version.dueAt(),
                                Set.of(channel));
                        TimerThenActivity.start(client, id, BaselineSender.format(single), version.dueAt());
                    } else if (version.version() < post.sequence()) {
                        terminate(id);
                    }
                }
            }
        }
    }

    @Override
    public boolean isIdle() {
        return client.countWorkflows("ExecutionStatus = 'Running'").getCount() == 0;
    }

    @Override
    public Map<String, String> deadLetters() {
        return Map.of();
    }

    private void terminate(String id) {
        try {
            client.newUntypedWorkflowStub(id).terminate("ruled out");
        } catch (WorkflowNotFoundException alreadyClosed) {
            // It has sent its message, or was never started.
        }
    }
}
