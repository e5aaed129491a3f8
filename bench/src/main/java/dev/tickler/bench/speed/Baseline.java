package dev.tickler.bench.speed;

import dev.tickler.bench.Bench;
import dev.tickler.bench.baseline.BaselineCommand;
import dev.tickler.bench.baseline.DbSchedulerDesign;
import dev.tickler.bench.baseline.QueueDesign;
import dev.tickler.bench.baseline.SimpleLedger;
import dev.tickler.bench.baseline.TimerThenActivity;
import dev.tickler.bench.rig.Clients;
import dev.tickler.bench.rig.Job;
import dev.tickler.bench.rig.Parallel;
import dev.tickler.bench.rig.Pause;
import dev.tickler.bench.rig.Rig;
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
final class Baseline implements Contender {
    private final String name;
    private final Consumer<List<Job>> scheduler;
    private final SimpleLedger ledger;
    private final Settings settings;
    private @Nullable LocalTemporal temporal;

    Baseline(Rig rig, BaselineCommand.Design design, Map<String, String> environment) {
        ledger = rig.keep(new SimpleLedger(new Settings(environment)));
        ledger.create();
        switch (design) {
            case QUEUE -> {
                name = "Queue design";
                environment.putAll(QueueDesign.createQueues(rig.keep(new LocalSqs(null, Ports.free()))));
                scheduler = jobs -> QueueDesign.schedule(ledger, jobs);
            }
            case DB_SCHEDULER -> {
                name = "db-scheduler";
                DbSchedulerDesign.createTable(ledger);
                scheduler = jobs -> DbSchedulerDesign.schedule(ledger, jobs);
            }
            default -> {
                name = "Textbook Temporal";
                temporal = rig.newTemporal();
                String address = temporal.address();
                environment.put("TEMPORAL_ADDRESS", address);
                WorkflowClient client = Clients.temporal(address);

                scheduler = jobs -> Parallel.forEach(
                        jobs,
                        32,
                        job -> TimerThenActivity.start(client, job.contractId(), job.contractId(), job.dueAt()));
            }
        }
        settings = new Settings(environment);
        rig.role(Bench.class, List.of(), environment, "baseline", design.name()).awaitUp();
    }

    Settings settings() {
        return settings;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Duration noticeFor(int jobs) {
        return Duration.ofSeconds(5).plusNanos((temporal == null ? 200_000L : 9_000_000L) * jobs);
    }

    @Override
    public void schedule(List<Job> jobs) {
        ledger.add(jobs);
        scheduler.accept(jobs);
    }

    @Override
    public void clear() {
        if (temporal != null) {
            temporal.wipe();
            Pause.of(Arena.TIME_TO_RECONNECT);
        }
    }
}
