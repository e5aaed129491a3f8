package dev.tickler.bench.faults;

import static java.util.Objects.requireNonNull;

import dev.tickler.bench.Bench;
import dev.tickler.bench.baseline.BaselineCommand;
import dev.tickler.bench.baseline.Sender;
import dev.tickler.bench.baseline.TimerThenActivity;
import dev.tickler.bench.rig.Clients;
import dev.tickler.bench.rig.Job;
import dev.tickler.bench.rig.Rig;
import dev.tickler.bench.rig.Role;
import dev.tickler.domain.calendar.Channel;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowNotFoundException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A plain Temporal workflow for each reminder, on two workers. A move or a cancel terminates the old ones. */
final class PlainSubject implements Subject {
    private final WorkflowClient client;
    private final List<Role> workers;
    private final Map<Script.Life, Integer> latest = new ConcurrentHashMap<>();

    PlainSubject(Rig rig, Map<String, String> settings) {
        client = Clients.temporal(requireNonNull(settings.get("TEMPORAL_ADDRESS")));
        rig.keep(client.getWorkflowServiceStubs()::shutdownNow);
        workers = Stream.generate(() -> rig.role(
                        Bench.class,
                        Trial.SMALL_HEAP,
                        settings,
                        "baseline",
                        BaselineCommand.Design.PLAIN_TEMPORAL.name()))
                .limit(2)
                .toList();
        workers.forEach(Role::awaitUp);
    }

    @Override
    public String name() {
        return "Plain Temporal";
    }

    @Override
    public List<Role> workers() {
        return workers;
    }

    @Override
    public List<Role> roles() {
        return workers;
    }

    @Override
    public void take(Script.Post post) {
        synchronized (post.life()) {
            if (latest.merge(post.life(), post.order(), Math::max) > post.order()) {
                return;
            }
            for (Job version : post.life().versions) {
                for (Channel channel : version.channels()) {
                    String id = version.name() + " " + channel;
                    if (version.equals(post.job())) {
                        Job single = new Job(
                                version.contract(),
                                version.version(),
                                version.person(),
                                version.dueAt(),
                                Set.of(channel));
                        TimerThenActivity.start(client, id, Sender.format(single), version.dueAt());
                    } else if (version.version() < post.order()) {
                        terminate(id);
                    }
                }
            }
        }
    }

    @Override
    public boolean isAtRest() {
        return client.countWorkflows("ExecutionStatus = 'Running'").getCount() == 0;
    }

    @Override
    public Map<String, String> deadLetters() {
        return Map.of();
    }

    private void terminate(String id) {
        try {
            client.newUntypedWorkflowStub(id).terminate("ruled out");
        } catch (WorkflowNotFoundException over) {
            // It has sent its message, or was never started.
        }
    }
}
