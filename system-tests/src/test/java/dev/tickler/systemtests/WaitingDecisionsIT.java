package dev.tickler.systemtests;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.cli.run.SimulatorWiring;
import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Simulator;
import dev.tickler.starter.StarterApplication;
import dev.tickler.store.TestStore;
import dev.tickler.worker.WorkerApplication;
import dev.tickler.workflows.SearchAttributeKeys;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import io.temporal.client.WorkflowClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.ConfigurableApplicationContext;

/** Two decisions on one dead letter, from every source and in either order, while no worker runs. */
class WaitingDecisionsIT {
    private static final List<String> SOURCES = List.of("single", "bulk", "ui");

    @AutoClose
    private final ResourceScope resources = new ResourceScope();

    private final Simulator simulator = resources.keep(Simulator.start());
    private final URI url = Ports.url(Ports.free());
    private final ApiClient api = new ApiClient(url, "admin-key");
    private final SoftAssertions softly = new SoftAssertions();
    private ConfigurableApplicationContext starter;

    @Test
    void aDiscardAlwaysWinsAndTheWaitingDecisionIsShown(@TempDir Path folder) throws IOException {
        LocalTemporal temporal = resources.keep(LocalTemporal.onFreePorts(folder, SearchAttributeKeys.NAMES));
        Map<String, String> client = Map.of("TICKLER_URL", url.toString(), "TICKLER_API_KEY", "admin-key");
        Settings settings = new Settings(SimulatorWiring.connect(simulator, url))
                .with(client)
                .with(Map.of(
                        "TICKLER_DB_URL", "jdbc:sqlite:" + folder.resolve("tickler.db"),
                        "TEMPORAL_ADDRESS", temporal.address(),
                        "TICKLER_PORT", Integer.toString(url.getPort())));
        starter = resources.keep(ApplicationLauncher.start(settings, StarterApplication.class));

        for (String first : SOURCES) {
            for (String second : SOURCES) {
                redriveThenDiscard(first, second);
                discardThenRedrive(first, second);
            }
        }
        ReminderId redriven = newDeadLetter("only-redriven");
        decide("single", "redrive", "only-redriven", redriven);
        for (String command : List.of("list --contract only-redriven", "show " + redriven)) {
            try (TicklerProcess cli = new TicklerProcess(folder, client, ("dead-letters " + command).split(" ", -1))) {
                softly.assertThat(cli.exitCode()).isZero();
                softly.assertThat(cli.out()).contains("redrive by admin");
            }
        }

        resources.keep(ApplicationLauncher.start(settings, WorkerApplication.class));

        eventually().untilAsserted(() -> {
            assertThat(api.get("/v1/dead-letters").path("items")).isEmpty();
            assertThat(api.get("/v1/overview").path("queuedDecisions").asInt()).isZero();
            assertThat(simulator.callsTo("only-redriven@example.com")).isNotEmpty();
        });
        softly.assertThat(api.get("/v1/audit?action=discard").path("items")).hasSize(18);
        softly.assertThat(simulator.calls()).extracting(Call::to).containsExactly("only-redriven@example.com");
        softly.assertAll();
    }

    private void redriveThenDiscard(String first, String second) {
        String contract = first + "-redrive-" + second + "-discard";
        ReminderId id = newDeadLetter(contract);
        decide(first, "redrive", contract, id);
        if (!first.equals("ui")) {
            softly.assertThat(waiting(id)).as(contract).isEqualTo("redrive");
        }
        decide(second, "discard", contract, id);
        if (!second.equals("ui")) {
            softly.assertThat(waiting(id)).as(contract).isEqualTo("discard");
        }
    }

    private void discardThenRedrive(String first, String second) {
        String contract = first + "-discard-" + second + "-redrive";
        ReminderId id = newDeadLetter(contract);
        decide(first, "discard", contract, id);
        String answer = decide(second, "redrive", contract, id);
        if (!first.equals("ui") && !second.equals("ui")) {
            softly.assertThat(answer).as(contract).contains("A discard is already waiting");
        }
    }

    /** Returns the API's response, or an empty string for a signal from the Temporal UI. */
    private String decide(String source, String decision, String contract, ReminderId id) {
        if (source.equals("ui")) {
            eventually()
                    .ignoreExceptions()
                    .untilAsserted(() -> starter.getBean(WorkflowClient.class)
                            .newUntypedWorkflowStub(DeadLetterWorkflow.id(id))
                            .signal(decision));
            return "";
        }
        String route = source.equals("bulk") ? decision + "?contract=" + contract : id + "/" + decision;
        return api.send("POST", "/v1/dead-letters/" + route, "").toString();
    }

    private String waiting(ReminderId id) {
        return api.get("/v1/dead-letters/" + id).at("/waiting/decision").asString("");
    }

    /** No worker is running, so this writes the dead letter directly to the ledger. */
    private ReminderId newDeadLetter(String contract) {
        api.post(
                "/v1/events",
                SampleEvent.upsert(contract)
                        .to(contract + "@example.com")
                        .remindAt(Instant.now())
                        .json());
        TestStore store = new TestStore(starter);
        ReminderId id = store.reminders()
                .of(new ContractKey(SampleEvent.TENANT, contract))
                .getFirst()
                .id();
        store.ledger().update(id, reminder -> reminder.deadLetter(new DeadLetter(Reason.REJECTED, Instant.now())));
        return id;
    }
}
