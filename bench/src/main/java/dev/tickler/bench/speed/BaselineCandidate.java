package dev.tickler.bench.speed;

import dev.tickler.bench.baseline.BaselineApplication;
import dev.tickler.bench.baseline.DbSchedulerDesign;
import dev.tickler.bench.baseline.QueueDesign;
import dev.tickler.bench.baseline.SimpleLedger;
import dev.tickler.bench.baseline.TimerThenActivity;
import dev.tickler.bench.environment.BenchClients;
import dev.tickler.bench.environment.BenchEnvironment;
import dev.tickler.bench.environment.Parallel;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.LocalSqs;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One of the three designs that Tickler is compared with, in a process of its own. */
final class BaselineCandidate implements Candidate {
    private final String name;
    private final Consumer<List<ScheduledReminder>> scheduler;
    private final SimpleLedger ledger;
    private final Settings settings;
    private @Nullable LocalTemporal temporal;

    BaselineCandidate(BenchEnvironment environment, BaselineApplication.Design design, Map<String, String> variables) {
        ledger = environment.keep(new SimpleLedger(new Settings(variables)));
        ledger.create();
        switch (design) {
            case QUEUE -> {
                name = "Queue design";
                variables.putAll(QueueDesign.createQueues(environment.keep(new LocalSqs(null, Ports.free()))));
                scheduler = reminders -> QueueDesign.schedule(ledger, reminders);
            }
            case DB_SCHEDULER -> {
                name = "db-scheduler";
                DbSchedulerDesign.createTable(ledger);
                scheduler = reminders -> DbSchedulerDesign.schedule(ledger, reminders);
            }
            default -> {
                name = "Textbook Temporal";
                temporal = environment.newTemporal();
                String address = temporal.address();
                variables.put("TEMPORAL_ADDRESS", address);
                WorkflowClient client = BenchClients.temporal(address);

                scheduler = reminders -> Parallel.forEach(
                        reminders,
                        32,
                        reminder -> TimerThenActivity.start(
                                client, reminder.contractId(), reminder.contractId(), reminder.dueAt()));
            }
        }
        settings = new Settings(variables);
        environment
                .baseline(BaselineApplication.class, List.of(), variables, design.name())
                .awaitUp();
    }

    Settings settings() {
        return settings;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Duration leadTimeFor(int count) {
        return Duration.ofSeconds(5).plusNanos((temporal == null ? 200_000L : 9_000_000L) * count);
    }

    @Override
    public void schedule(List<ScheduledReminder> reminders) {
        ledger.add(reminders);
        scheduler.accept(reminders);
    }

    @Override
    public void clear() {
        if (temporal != null) {
            temporal.wipe();
            Sleep.of(CandidateRunner.RECONNECT_DELAY);
        }
    }
}
