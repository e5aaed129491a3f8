package dev.tickler.bench.speed;

import dev.tickler.bench.environment.BenchClients;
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
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import tools.jackson.databind.JsonNode;

/** The real product under its default settings, a starter and a worker, fed through its HTTP API. */
final class TicklerCandidate implements Candidate {
    final ApiClient api;
    final ManagedProcess starter;
    final ManagedProcess worker;
    final WorkflowClient temporal;
    final SqsQueue deadLetterQueue;
    final SqsQueue eventsQueue;
    final Map<String, String> settings;

    private final String name;
    private final LocalTemporal temporalServer;

    TicklerCandidate(
            BenchEnvironment environment, String name, Map<String, String> settings, List<String> workerOptions) {
        this.name = name;
        temporalServer = environment.newTemporal();
        String address = temporalServer.address();
        LocalSqs sqs = environment.keep(new LocalSqs(null, Ports.free()));
        settings.putAll(Map.of(
                "TEMPORAL_ADDRESS",
                address,
                "TICKLER_SQS_DLQ_URL",
                sqs.deadLetterQueue().toString(),
                "TICKLER_SQS_EVENTS_URL",
                sqs.eventsQueue().toString()));
        this.settings = settings;
        starter = environment.application("starter", List.of(), settings).awaitUp();
        worker = environment.application("worker", workerOptions, settings).awaitUp();
        api = ApiClient.from(new Settings(settings));
        temporal = BenchClients.temporal(address);
        deadLetterQueue = SqsQueue.at(sqs.deadLetterQueue());
        eventsQueue = SqsQueue.at(sqs.eventsQueue());
    }

    @Override
    public String name() {
        return name;
    }

    /** Allows the dev server to start every workflow and its activity. In real use it has minutes for that. */
    @Override
    public Duration leadTimeFor(int count) {
        return Duration.ofSeconds(5).plusMillis(13L * count);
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

    void awaitNoWorkflows() {
        Sleep.until(
                () -> temporal.countWorkflows("ExecutionStatus = 'Running'").getCount() == 0,
                Duration.ofSeconds(1),
                Duration.ofMinutes(5));
    }

    void awaitEmptyOutbox() {
        Sleep.until(() -> starter.metric("tickler_outbox_waiting ") == 0, Duration.ofSeconds(1), Duration.ofHours(1));
    }

    @Override
    public void clear() {
        awaitEmptyOutbox();
        temporalServer.wipe();
        Sleep.of(CandidateRunner.RECONNECT_DELAY);
    }
}
