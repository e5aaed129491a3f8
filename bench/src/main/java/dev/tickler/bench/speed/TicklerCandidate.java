package dev.tickler.bench.speed;

import static java.util.Objects.requireNonNull;

import dev.tickler.bench.environment.BenchEnvironment;
import dev.tickler.bench.environment.ManagedProcess;
import dev.tickler.bench.environment.Parallel;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.sandbox.LocalSqs;
import dev.tickler.sandbox.Ports;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;

/** The real product under its default settings, a starter and a worker, fed through its HTTP API. */
final class TicklerCandidate implements Candidate {
    final ApiClient api;
    final ManagedProcess starter;
    final WorkflowClient temporal;
    final SqsQueue deadLetterQueue;
    final SqsQueue eventsQueue;
    final Map<String, String> settings;

    private final String name;
    private final DisposableTemporal temporalServer;
    private final Supplier<ManagedProcess> workerLauncher;
    private final ManagedProcess worker;
    private final JdbcTemplate database;

    TicklerCandidate(BenchEnvironment environment, String name, Map<String, String> settings, List<String> jvmOptions) {
        this.name = name;
        temporalServer = new DisposableTemporal(environment);
        LocalSqs sqs = environment.keep(new LocalSqs(null, Ports.free()));
        settings.putAll(Map.of(
                "TEMPORAL_ADDRESS",
                temporalServer.address(),
                "TICKLER_SQS_DLQ_URL",
                sqs.deadLetterQueue().toString(),
                "TICKLER_SQS_EVENTS_URL",
                sqs.eventsQueue().toString()));
        this.settings = settings;
        starter = environment.application("starter", jvmOptions, settings).awaitUp();
        workerLauncher =
                () -> environment.application("worker", jvmOptions, settings).awaitUp();
        worker = workerLauncher.get();
        api = ApiClient.from(new Settings(settings));
        temporal = temporalServer.client();
        deadLetterQueue = SqsQueue.at(sqs.deadLetterQueue());
        eventsQueue = SqsQueue.at(sqs.eventsQueue());
        database = new JdbcTemplate(new DriverManagerDataSource(requireNonNull(settings.get("TICKLER_DB_URL"))));
    }

    /** Allows the dev server to start every workflow and its activity. In real use it has minutes for that. */
    static Duration noticeToPrepare(int count) {
        return Duration.ofSeconds(5).plusMillis(13L * count);
    }

    ManagedProcess startAnotherWorker() {
        return workerLauncher.get();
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
        return database;
    }

    @Override
    public Duration noticeFor(int count) {
        return noticeToPrepare(count);
    }

    @Override
    public void pause() {
        api.post("/v1/pause");
    }

    @Override
    public void resume() {
        api.post("/v1/resume");
    }

    @Override
    public void schedule(List<ScheduledReminder> reminders) {
        post(reminders.stream().map(reminder -> reminder.event().json()).toList(), 1);
    }

    void post(List<? extends JsonNode> events, int concurrency) {
        Parallel.forEach(Parallel.chunks(events, 1000), concurrency, batch -> {
            if (!api.post("/v1/events/batch", batch)
                    .path("results")
                    .valueStream()
                    .allMatch(result -> result.path("status").asString().equals("accepted"))) {
                throw new IllegalStateException("An event was not accepted");
            }
        });
    }

    /** Posts contracts under the default policy whose first step is still to come, and returns their ids. */
    List<String> importYearly(int count) {
        Random random = new Random(count);
        List<ScheduledReminder> reminders = ScheduledReminder.emails(count, Instant.now());
        post(
                reminders.stream()
                        .map(reminder -> SampleEvent.upsert(reminder.contractId())
                                .to(reminder.address(Channel.EMAIL), reminder.address(Channel.SMS))
                                .with(
                                        "renewalDate",
                                        LocalDate.now(ZoneOffset.UTC)
                                                .plusDays(random.nextInt(130, 365))
                                                .toString())
                                .with("renewsEvery", "P1Y")
                                .json())
                        .toList(),
                2);
        return reminders.stream().map(ScheduledReminder::contractId).toList();
    }

    JsonNode contract(String id) {
        return api.get("/v1/tenants/" + SampleEvent.TENANT + "/contracts/" + id);
    }

    /** Waits for the workflows of renewals and dead letters. The others need not end. */
    void awaitNoWorkflows() {
        awaitEmptyOutbox();
        String query = "ExecutionStatus = 'Running' AND WorkflowType IN ('%s', '%s')"
                .formatted(RenewalWorkflow.TYPE, DeadLetterWorkflow.TYPE);
        Sleep.require(
                "the workflows to end",
                () -> temporal.countWorkflows(query).getCount() == 0,
                Duration.ofSeconds(1),
                Duration.ofMinutes(15));
    }

    void awaitEmptyOutbox() {
        Sleep.until(() -> starter.metric("tickler_outbox_waiting ") == 0, Duration.ofSeconds(1), Duration.ofHours(1));
    }

    /** Every reminder has been sent by now, so neither the outbox nor the workflows have anything left to do. */
    @Override
    public void clear() {
        database.execute("DELETE FROM outbox");
        temporalServer.wipe();
        if (!Sleep.until(this::isIdle, Duration.ZERO, Duration.ofMinutes(1))) {
            System.err.println("  " + name + " is still busy, which may slow down the next trial");
        }
    }

    /** Whether the worker and the starter together use less than a fifth of a core. */
    private boolean isIdle() {
        Duration sample = Duration.ofMillis(500);
        Duration before = worker.processorTime().plus(starter.processorTime());
        Sleep.of(sample);
        return worker.processorTime()
                        .plus(starter.processorTime())
                        .minus(before)
                        .compareTo(sample.dividedBy(5))
                < 0;
    }

    @Override
    public void awaitReady() {
        temporalServer.awaitReconnection();
    }
}
