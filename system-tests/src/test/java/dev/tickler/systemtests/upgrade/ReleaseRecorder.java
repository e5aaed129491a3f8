package dev.tickler.systemtests.upgrade;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static io.temporal.api.enums.v1.EventType.EVENT_TYPE_ACTIVITY_TASK_COMPLETED;
import static io.temporal.api.enums.v1.EventType.EVENT_TYPE_ACTIVITY_TASK_SCHEDULED;
import static io.temporal.api.enums.v1.EventType.EVENT_TYPE_MARKER_RECORDED;
import static io.temporal.api.enums.v1.EventType.EVENT_TYPE_TIMER_STARTED;
import static io.temporal.api.enums.v1.EventType.EVENT_TYPE_WORKFLOW_EXECUTION_CANCELED;
import static io.temporal.api.enums.v1.EventType.EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED;
import static io.temporal.api.enums.v1.EventType.EVENT_TYPE_WORKFLOW_EXECUTION_CONTINUED_AS_NEW;
import static io.temporal.api.enums.v1.EventType.EVENT_TYPE_WORKFLOW_TASK_SCHEDULED;
import static io.temporal.api.enums.v1.EventType.EVENT_TYPE_WORKFLOW_TASK_STARTED;
import static java.util.stream.Collectors.toMap;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.platform.sqs.SqsProperties;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.simulator.Fault;
import dev.tickler.systemtests.AnonymousClient;
import dev.tickler.systemtests.EmbeddedTickler;
import dev.tickler.systemtests.TicklerDriver.Customer;
import dev.tickler.systemtests.WebhookClient;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.enums.v1.EventType;
import io.temporal.common.WorkflowExecutionHistory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/**
 * Takes a real Tickler through every state in which something waits, and records what that leaves in Temporal and in
 * the database. It runs only when it is named, once for each release: see docs/contributing.md.
 */
class ReleaseRecorder {
    /** The addresses whose reminders are still unsent in the recorded database. */
    static final List<String> STILL_OWED = List.of("paused@example.com", "unannounced@example.com");

    /** So distant that the API's answers do not change as the years pass. */
    private static final String RENEWAL_DATE = "2098-06-30";

    private final RecordedRelease release = RecordedRelease.named(System.getProperty("release"));
    private final List<JsonNode> events = new ArrayList<>();
    private EmbeddedTickler tickler;

    @ParameterizedTest
    @EnumSource
    void record(DatabaseEngine engine, @TempDir Path folder) throws Exception {
        String database = engine.create(folder);
        Files.createDirectories(release.history("any").getParent());
        try (ResourceScope resources = new ResourceScope()) {
            tickler = new EmbeddedTickler(
                    folder.resolve("data"),
                    Map.of(
                            "TICKLER_DB_URL",
                            database,
                            "TICKLER_SETTLE_TIME",
                            "2s",
                            "STRIPE_WEBHOOK_SECRET_ACME",
                            EmbeddedTickler.STRIPE_SECRET),
                    resources);
            sleepingRenewals();
            interruptedRenewals();
            deadLetters();
            stripe();
            failingSends();
            String key = tickler.api
                    .post("/v1/keys", Map.of("name", "crm", "role", "ingest"))
                    .path("key")
                    .asString();

            // With Temporal down, the next event and decision stay pending in their tables, and nothing else changes.
            tickler.instance.temporal().orElseThrow().process().kill();
            post(now("unannounced"));
            tickler.api.post("/v1/dead-letters/discard?contract=ordered");

            ApiClient.JSON
                    .writerWithDefaultPrettyPrinter()
                    .writeValue(
                            release.clientState(engine),
                            new RecordedRelease.ClientState(answers(), events, key, link("sent", "acknowledge")));
            Files.writeString(release.dump(engine), engine.dump(database, folder));
        }
    }

    private void sleepingRenewals() throws IOException {
        SampleEvent everyField = contract("asleep")
                .to("asleep@example.com", "+12025550143")
                .with("customer", "Müller & Söhne's 株式会社")
                .with("locale", "de-CH")
                .with("timeZone", "Europe/Zurich")
                .with("renewsEvery", "P1Y")
                .with("owner", Map.of("name", "Account team", "email", "accounts@example.com"))
                .with("schedule", Map.of("daysBefore", List.of(30, 7), "smsDaysBefore", List.of(7), "sendAt", "10:30"))
                .with("fields", Map.of("plan", "Enterprise"));
        saveHistory("renewal-asleep", post(everyField), EVENT_TYPE_TIMER_STARTED, 1);
        saveHistory(
                "renewal-between-steps",
                post(contract("sent")
                        .to("sent@example.com", "+12025550144")
                        .remindAt(Instant.now(), Instant.parse("2098-01-01T12:00:00Z"))),
                EVENT_TYPE_ACTIVITY_TASK_COMPLETED,
                2);
        saveHistory(
                "renewal-awaiting-next-term",
                post(now("recurring").with("renewsEvery", "P1Y")),
                EVENT_TYPE_TIMER_STARTED,
                1);
        tickler.api.post("/v1/tenants/resting/pause");
        saveHistory("renewal-paused", post(now("paused").with("tenantId", "resting")), EVENT_TYPE_TIMER_STARTED, 1);
    }

    private void interruptedRenewals() throws IOException {
        WorkflowExecution armed = post(contract("armed").remindAt(Instant.now().plusSeconds(59)));
        saveHistory("renewal-armed", armed, EVENT_TYPE_ACTIVITY_TASK_SCHEDULED, 1);
        post(SampleEvent.cancel("armed"));
        saveHistory("renewal-cancelled-while-armed", armed, EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED, 1);

        WorkflowExecution changed = post(contract("changed"));
        await(changed, EVENT_TYPE_TIMER_STARTED, 1);
        post(contract("changed").with("noticeDays", 60));
        saveHistory("renewal-asleep-after-a-change", changed, EVENT_TYPE_TIMER_STARTED, 2);
        post(contract("changed").with("renewalDate", "2098-09-30"));
        saveHistory("renewal-continuing-as-new", changed, EVENT_TYPE_WORKFLOW_EXECUTION_CONTINUED_AS_NEW, 1);
        WorkflowExecution continued = runOf(changed.getWorkflowId());
        saveHistory("renewal-asleep-in-its-next-run", continued, EVENT_TYPE_TIMER_STARTED, 1);
        tickler.renewalWorkflow("changed").cancel();
        saveHistory("renewal-cancelled-in-the-ui", continued, EVENT_TYPE_WORKFLOW_EXECUTION_CANCELED, 1);

        await(post(now("erased")), EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED, 1);
        AnonymousClient.post(tickler.instance.url() + link("erased", "unsubscribe"), "text/plain", "");
        tickler.api.delete("/v1/tenants/acme/contracts/erased/personal-data");
    }

    private void deadLetters() throws IOException {
        WorkflowExecution resting = deadLetter("rejected", Fault.status(400));
        saveHistory("dead-letter-copied", resting, EVENT_TYPE_TIMER_STARTED, 2);
        deadLetter("bounced", Fault.bounce());
        deadLetter("ordered", Fault.status(400));

        WorkflowExecution redriven = deadLetter("redriven", Fault.status(400));
        await(redriven, EVENT_TYPE_TIMER_STARTED, 2);
        signal(redriven, "redrive");
        saveHistory("dead-letter-redriven", redriven, EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED, 1);
        WorkflowExecution discarded = deadLetter("discarded", Fault.status(400));
        signal(discarded, "discard");
        saveHistory("dead-letter-discarded", discarded, EVENT_TYPE_WORKFLOW_EXECUTION_COMPLETED, 1);

        saveHistory("dead-letter-resting", resting, EVENT_TYPE_TIMER_STARTED, 3);
    }

    private void stripe() {
        WebhookClient webhooks = new WebhookClient(tickler.instance.url());
        String subscription = """
                {"id": "%s", "customer": "%s", "status": "active", "currency": "usd", "items": {"data": [{"current_period_end": 4055011200,
                 "price": {"unit_amount": 120000, "currency": "usd", "recurring": {"interval": "year"}}}]}}""";
        webhooks.stripe("customer.created", "{\"id\": \"cus_known\", \"email\": \"stripe@example.com\"}");
        webhooks.stripe("customer.subscription.created", subscription.formatted("sub_known", "cus_known"));
        webhooks.stripe("customer.subscription.created", subscription.formatted("sub_waiting", "cus_unknown"));
        webhooks.twilio(
                "/webhooks/twilio/inbound", Map.of("MessageSid", "SM1", "From", "+12025550145", "Body", "STOP"));
    }

    private void failingSends() throws IOException {
        tickler.simulator.script(
                Fault.status(429).retryAfter(Duration.ofMinutes(10)).to("throttled@example.com"));
        saveHistory("renewal-awaiting-a-retry", post(now("throttled")), EVENT_TYPE_TIMER_STARTED, 1);
        post(SampleEvent.cancel("throttled"));

        tickler.simulator.configure(tickler.simulator.behaviour().withLogLag(Duration.ofHours(1)));
        tickler.simulator.script(Fault.status(503).to("unknown@example.com"));
        saveHistory("renewal-settling", post(now("unknown")), EVENT_TYPE_TIMER_STARTED, 2);

        try (SqsQueue queue = tickler.instance
                .settings()
                .bind(SqsProperties.class)
                .openDeadLetterQueue()
                .orElseThrow()) {
            queue.client().deleteQueue(request -> request.queueUrl(queue.url()));
        }
        WorkflowExecution unknown = deadLetterOf("unknown");
        saveHistory("dead-letter-awaiting-sqs", unknown, EVENT_TYPE_ACTIVITY_TASK_SCHEDULED, 1);
        signal(unknown, "redrive");
        saveHistory("dead-letter-after-a-refused-redrive", unknown, EVENT_TYPE_MARKER_RECORDED, 2);
    }

    private static SampleEvent contract(String id) {
        return SampleEvent.upsert(id).to(id + "@example.com").with("renewalDate", RENEWAL_DATE);
    }

    private static SampleEvent now(String id) {
        return contract(id).remindAt(Instant.now());
    }

    /** Posts the event and returns its contract's workflow run, or null if Temporal is down. */
    private WorkflowExecution post(SampleEvent event) {
        events.add(event.json());
        tickler.post(event);
        ContractKey key = new ContractKey(
                event.json().path("tenantId").asString(),
                event.json().path("contractId").asString());
        return tickler.instance.temporal().orElseThrow().process().isAlive() ? runOf(RenewalWorkflow.id(key)) : null;
    }

    private WorkflowExecution deadLetter(String contractId, Fault fault) {
        tickler.simulator.script(fault.to(contractId + "@example.com").times(1));
        post(now(contractId));
        return deadLetterOf(contractId);
    }

    private WorkflowExecution deadLetterOf(String contractId) {
        return runOf(DeadLetterWorkflow.ID_PREFIX
                + tickler.awaitDeadLetter(new Customer(contractId, "", ""))
                        .path("id")
                        .asString());
    }

    private WorkflowExecution runOf(String workflowId) {
        return tickler.onceStarted(workflowId).describe().getExecution();
    }

    private void signal(WorkflowExecution run, String signal) {
        tickler.temporal().newUntypedWorkflowStub(run.getWorkflowId()).signal(signal);
    }

    /** Waits until the run has that many such events, and is not in the middle of a task. */
    private WorkflowExecutionHistory await(WorkflowExecution run, EventType type, int count) {
        return eventually()
                .until(
                        () -> tickler.temporal().fetchHistory(run.getWorkflowId(), run.getRunId()),
                        history -> history.getEvents().stream()
                                                .filter(event -> event.getEventType() == type)
                                                .count()
                                        >= count
                                && !Set.of(EVENT_TYPE_WORKFLOW_TASK_SCHEDULED, EVENT_TYPE_WORKFLOW_TASK_STARTED)
                                        .contains(history.getLastEvent().getEventType()));
    }

    /** The worker's identity has the name of its machine in it, so that is left out. */
    private void saveHistory(String name, WorkflowExecution run, EventType type, int count) throws IOException {
        Files.writeString(
                release.history(name),
                await(run, type, count)
                                .toJson(false)
                                .replace(tickler.temporal().getOptions().getIdentity(), "tickler") + "\n");
    }

    private String link(String contractId, String purpose) {
        return Pattern.compile("/links/" + purpose + "/\\w+/\\w+")
                .matcher(tickler.awaitMessage(contractId + "@example.com").text())
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElseThrow();
    }

    private Map<String, JsonNode> answers() {
        Stream<String> lists = Stream.of(
                "/v1/contracts",
                "/v1/dead-letters",
                "/v1/audit",
                "/v1/keys",
                "/v1/pauses",
                "/v1/tenants/acme/suppressions",
                "/v1/tenants/acme/stripe/waiting");
        Stream<String> contracts = tickler.api
                .get("/v1/contracts")
                .path("items")
                .valueStream()
                .map(one -> "/v1/tenants/" + one.path("tenantId").asString() + "/contracts/"
                        + one.path("contractId").asString());
        return new TreeMap<>(Stream.concat(lists, contracts).collect(toMap(route -> route, tickler.api::get)));
    }
}
