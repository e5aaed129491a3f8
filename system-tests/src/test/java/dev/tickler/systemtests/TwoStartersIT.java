package dev.tickler.systemtests;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.cli.run.SimulatorWiring;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.LocalPostgres;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Simulator;
import dev.tickler.starter.StarterApplication;
import dev.tickler.starter.leader.LeaderElection;
import dev.tickler.store.Outbox;
import dev.tickler.workflows.SearchAttributeKeys;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import io.temporal.api.enums.v1.WorkflowExecutionStatus;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowNotFoundException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.ConfigurableApplicationContext;

class TwoStartersIT {
    @Test
    void oneStarterRunsThePeriodicJobsAndTheOtherTakesOverWhenItStops(@TempDir Path folder) {
        try (ResourceScope resources = new ResourceScope()) {
            LocalTemporal temporal = resources.keep(LocalTemporal.onFreePorts(folder, SearchAttributeKeys.NAMES));
            URI url = Ports.url(Ports.free());
            Settings settings = new Settings(SimulatorWiring.connect(resources.keep(Simulator.start()), url))
                    .with(Map.of(
                            "TICKLER_DB_URL",
                            LocalPostgres.shared().newDatabase(),
                            "TEMPORAL_ADDRESS",
                            temporal.address(),
                            "TICKLER_API_KEY",
                            "admin-key"));
            var first = resources.keep(startStarter(settings, Ports.free()));
            eventually().until(first.getBean(LeaderElection.class)::isLeader);
            var second = resources.keep(startStarter(settings, url.getPort()));
            WorkflowClient client = second.getBean(WorkflowClient.class);
            TicklerDriver tickler = new TicklerDriver(new ApiClient(url, "admin-key"), null);
            // The quotes and the backslash would break a query of Temporal's index.
            List<String> lost = List.of("lost", "lost 'a' \"b\" \\c");
            List<String> healthy = List.of("healthy-ü", "healthy 'a' \"b\" \\c");
            for (String id : Stream.concat(lost.stream(), healthy.stream()).toList()) {
                tickler.post(TicklerDriver.Customer.next()
                        .byEmail(Instant.now().plus(Duration.ofDays(9)))
                        .with("contractId", id));
                awaitRunning(client, id);
            }
            assertThat(second.getBean(LeaderElection.class).isLeader()).isFalse();

            eventually()
                    .until(() ->
                            client.listExecutions("ExecutionStatus = 'Running'").count() == 4);
            eventually().until(() -> second.getBean(Outbox.class).backlog().count() == 0);
            long signalsBefore = signalsTo(client, healthy);
            first.close();
            lost.forEach(id -> client.newUntypedWorkflowStub(workflowId(id)).terminate("by the test"));

            lost.forEach(id -> awaitRunning(client, id));
            assertThat(second.getBean(LeaderElection.class).isLeader()).isTrue();
            assertThat(signalsTo(client, healthy)).isEqualTo(signalsBefore);
        }
    }

    private static ConfigurableApplicationContext startStarter(Settings settings, int port) {
        return ApplicationLauncher.start(
                settings.with(Map.of("TICKLER_PORT", Integer.toString(port))), StarterApplication.class);
    }

    private static void awaitRunning(WorkflowClient client, String contractId) {
        eventually()
                .ignoreException(WorkflowNotFoundException.class)
                .until(() -> client.newUntypedWorkflowStub(workflowId(contractId))
                                .describe()
                                .getStatus()
                        == WorkflowExecutionStatus.WORKFLOW_EXECUTION_STATUS_RUNNING);
    }

    private static long signalsTo(WorkflowClient client, List<String> contractIds) {
        return contractIds.stream()
                .flatMap(id -> client.fetchHistory(workflowId(id)).getEvents().stream())
                .filter(HistoryEvent::hasWorkflowExecutionSignaledEventAttributes)
                .count();
    }

    private static String workflowId(String contractId) {
        return RenewalWorkflow.id(new ContractKey(SampleEvent.TENANT, contractId));
    }
}
