package dev.tickler.systemtests;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.cli.run.LocalInstance;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.sqs.SqsProperties;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.sandbox.Ports;
import dev.tickler.sandbox.TempFolders;
import dev.tickler.store.TestStore;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowStub;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * A whole Tickler in this JVM, as {@code tickler up} runs it, on a real Temporal dev server. Tests share one and stay
 * independent by using their own contracts and addresses.
 */
public final class EmbeddedTickler extends TicklerDriver {
    public static final Duration SETTLE_TIME = Duration.ofSeconds(2);
    public static final String STRIPE_SECRET = "whsec_test";

    private static EmbeddedTickler shared;

    public final LocalInstance instance;

    public EmbeddedTickler(Path folder, Map<String, String> settings, ResourceScope resources) {
        this(new LocalInstance(folder, Ports.free(), new Settings(settings), resources));
    }

    private EmbeddedTickler(LocalInstance instance) {
        super(instance.api(), instance.simulator().orElseThrow());
        this.instance = instance;
    }

    public static synchronized EmbeddedTickler shared() {
        if (shared == null) {
            ResourceScope resources = ResourceScope.ofThisProcess();
            Path folder = TempFolders.folder("tickler-test");
            resources.keep(() -> TempFolders.delete(folder));
            shared = new EmbeddedTickler(
                    folder,
                    Map.of(
                            "TICKLER_SETTLE_TIME",
                            SETTLE_TIME.toSeconds() + "s",
                            "TICKLER_PROVIDER_TIMEOUT",
                            "3s",
                            "STRIPE_WEBHOOK_SECRET_ACME",
                            STRIPE_SECRET),
                    resources);
        }
        return shared;
    }

    public TestStore store() {
        return new TestStore(instance.application());
    }

    public WorkflowClient temporal() {
        return instance.part(WorkflowClient.class);
    }

    public WorkflowStub renewalWorkflow(String contractId) {
        return temporal().newUntypedWorkflowStub(RenewalWorkflow.id(new ContractKey(SampleEvent.TENANT, contractId)));
    }

    public WorkflowStub renewalWorkflowOnceStarted(String contractId) {
        return onceStarted(renewalWorkflow(contractId).getExecution().getWorkflowId());
    }

    public WorkflowStub onceStarted(String workflowId) {
        WorkflowStub workflow = temporal().newUntypedWorkflowStub(workflowId);
        eventually().ignoreException(WorkflowNotFoundException.class).until(workflow::describe, Objects::nonNull);
        return workflow;
    }

    /**
     * Waits until the activity that sends a reminder is scheduled, which happens at once if the reminder is due soon.
     */
    public void awaitArmed(Customer customer) {
        String id =
                renewalWorkflowOnceStarted(customer.contractId()).getExecution().getWorkflowId();
        eventually()
                .until(() -> temporal().fetchHistory(id).getEvents().stream()
                        .anyMatch(HistoryEvent::hasActivityTaskScheduledEventAttributes));
    }

    public String awaitCopyInSqs(String deadLetterId) {
        try (SqsQueue queue = instance.settings()
                .bind(SqsProperties.class)
                .openDeadLetterQueue()
                .orElseThrow()) {
            return eventually()
                    .until(
                            () -> queue.receive(Duration.ZERO, Duration.ofSeconds(2)).stream()
                                    .map(message -> message.body())
                                    .filter(body -> body.contains(deadLetterId))
                                    .findFirst(),
                            Optional::isPresent)
                    .orElseThrow();
        }
    }

    public String metrics() throws IOException {
        try (InputStream page =
                ApplicationLauncher.metricsUrl(instance.application()).toURL().openStream()) {
            return new String(page.readAllBytes(), UTF_8);
        }
    }

    /** Returns a client with a new API key. A null tenant gives access to all tenants. */
    public ApiClient withKey(String name, String role, String tenant) {
        JsonNode issued = api.post(
                "/v1/keys",
                ApiClient.JSON
                        .createObjectNode()
                        .put("name", name)
                        .put("role", role)
                        .put("tenantId", tenant));
        return new ApiClient(instance.url(), issued.path("key").asString());
    }

    /** The settings that a command needs to reach this Tickler. */
    public Map<String, String> clientSettings() {
        return Map.of(
                "TICKLER_URL",
                instance.url().toString(),
                "TICKLER_API_KEY",
                instance.settings().text("TICKLER_API_KEY").orElseThrow());
    }
}
