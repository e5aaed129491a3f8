package dev.tickler.bench.speed;

import dev.tickler.bench.baseline.BaselineApplication;
import dev.tickler.bench.baseline.DbSchedulerDesign;
import dev.tickler.bench.baseline.PauseSwitch;
import dev.tickler.bench.baseline.QueueDesign;
import dev.tickler.bench.baseline.SimpleLedger;
import dev.tickler.bench.baseline.TimerThenActivity;
import dev.tickler.bench.environment.BenchEnvironment;
import dev.tickler.bench.environment.ManagedProcess;
import dev.tickler.bench.environment.Parallel;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.cli.api.ApiClient;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.LocalSqs;
import dev.tickler.sandbox.Ports;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** One of the three designs that Tickler is compared with, in a process of its own. */
final class BaselineCandidate implements Candidate {
    private final String name;
    private final Consumer<List<ScheduledReminder>> scheduler;
    private final SimpleLedger ledger;
    private final Settings settings;
    private final ManagedProcess worker;
    private final ApiClient control;
    private @Nullable DisposableTemporal temporal;

    BaselineCandidate(BenchEnvironment environment, Kind kind, Map<String, String> variables, List<String> jvmOptions) {
        ledger = environment.keep(new SimpleLedger(new Settings(variables)));
        ledger.create();
        switch (kind) {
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
                temporal = new DisposableTemporal(environment);
                variables.put("TEMPORAL_ADDRESS", temporal.address());
                WorkflowClient client = temporal.client();
                scheduler = reminders -> Parallel.forEach(
                        reminders,
                        32,
                        reminder -> TimerThenActivity.start(
                                client, reminder.contractId(), reminder.contractId(), reminder.dueAt()));
            }
        }
        int controlPort = Ports.free();
        variables.put(PauseSwitch.PORT_SETTING, Integer.toString(controlPort));
        control = new ApiClient(Ports.url(controlPort), "unused");
        settings = new Settings(variables);
        worker = environment
                .baseline(BaselineApplication.class, jvmOptions, variables, kind.name())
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
    public ManagedProcess worker() {
        return worker;
    }

    @Override
    public JdbcTemplate database() {
        return ledger.jdbc();
    }

    @Override
    public Duration noticeFor(int count) {
        return Duration.ofSeconds(5).plusNanos((temporal == null ? 200_000L : 9_000_000L) * count);
    }

    @Override
    public void schedule(List<ScheduledReminder> reminders) {
        ledger.add(reminders);
        scheduler.accept(reminders);
    }

    @Override
    public void pause() {
        control.send("POST", "/pause", "");
    }

    @Override
    public void resume() {
        control.send("POST", "/resume", "");
    }

    @Override
    public void clear() {
        if (temporal != null) {
            temporal.wipe();
        }
    }

    @Override
    public void awaitReady() {
        if (temporal != null) {
            temporal.awaitReconnection();
        }
    }
}
