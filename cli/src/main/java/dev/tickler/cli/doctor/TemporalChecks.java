package dev.tickler.cli.doctor;

import static java.util.stream.Collectors.joining;

import dev.tickler.activities.ProviderAccounts;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.temporal.TemporalConnection;
import dev.tickler.platform.temporal.TemporalNamespace;
import dev.tickler.platform.temporal.TemporalProperties;
import dev.tickler.workflows.SearchAttributeKeys;
import dev.tickler.workflows.TaskQueues;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.temporal.api.enums.v1.NamespaceState;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.workflowservice.v1.CountWorkflowExecutionsRequest;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.core.NestedExceptionUtils;

/** Checks Temporal using only the calls that a worker's credentials allow, on Temporal Cloud too. */
record TemporalChecks(TemporalConnection connection, TemporalNamespace temporal) {
    static final String NAME = "namespace";

    static List<CheckResult> of(Settings settings) {
        TemporalConnection connection = new TemporalConnection(settings.bind(TemporalProperties.class));
        try {
            return connection.ask(temporal -> {
                TemporalChecks checks = new TemporalChecks(connection, temporal);
                return List.of(
                        checks.namespace(),
                        checks.searchAttributes(),
                        checks.workers(ProviderAccounts.from(settings).channels()));
            });
        } catch (StatusRuntimeException e) {
            return List.of(failure(connection, e));
        }
    }

    private CheckResult namespace() {
        NamespaceState state = temporal.service()
                .describeNamespace(DescribeNamespaceRequest.newBuilder()
                        .setNamespace(connection.namespace())
                        .build())
                .getNamespaceInfo()
                .getState();
        String which = connection.namespace() + " at " + connection.address();
        return state == NamespaceState.NAMESPACE_STATE_REGISTERED
                ? CheckResult.ok(NAME, which + " answers.")
                : CheckResult.failed(NAME, which + " is deprecated or deleted.", "Name another in TEMPORAL_NAMESPACE.");
    }

    private CheckResult searchAttributes() {
        String name = "search attributes";
        List<String> missing = SearchAttributeKeys.NAMES.stream()
                .filter(attribute -> !canSearchBy(attribute))
                .toList();
        return missing.isEmpty()
                ? CheckResult.ok(name, String.join(", ", SearchAttributeKeys.NAMES) + ".")
                : CheckResult.failed(
                        name,
                        "No workflow can start without " + String.join(", ", missing) + ".",
                        "Start a starter, which adds them. On Temporal Cloud: tcld namespace search-attributes add --namespace "
                                + connection.namespace()
                                + missing.stream()
                                        .map(attribute -> " --search-attribute " + attribute + "=Keyword")
                                        .collect(joining()));
    }

    private boolean canSearchBy(String attribute) {
        try {
            temporal.service()
                    .countWorkflowExecutions(CountWorkflowExecutionsRequest.newBuilder()
                            .setNamespace(connection.namespace())
                            .setQuery(attribute + " = 'doctor'")
                            .build());
            return true;
        } catch (StatusRuntimeException e) {
            if (e.getStatus().getCode() == Status.Code.INVALID_ARGUMENT) {
                return false;
            }
            throw e;
        }
    }

    /** Only a worker that has a provider for a channel polls that channel's queue. */
    private CheckResult workers(Set<Channel> channels) {
        List<String> queues = Stream.concat(
                        Stream.of(TaskQueues.WORKFLOWS, TaskQueues.SQS),
                        channels.stream().map(TaskQueues::of))
                .toList();
        List<String> unpolled =
                queues.stream().filter(queue -> !isPolled(queue)).toList();
        return unpolled.isEmpty()
                ? CheckResult.ok("workers", "Polling " + String.join(", ", queues) + ".")
                : CheckResult.failed(
                        "workers",
                        "No worker is polling " + String.join(", ", unpolled) + ".",
                        "Start `tickler worker` with this TEMPORAL_ADDRESS and TEMPORAL_NAMESPACE.");
    }

    private boolean isPolled(String queue) {
        TaskQueueType type = queue.equals(TaskQueues.WORKFLOWS)
                ? TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW
                : TaskQueueType.TASK_QUEUE_TYPE_ACTIVITY;
        return temporal.workersOn(queue, type, TemporalConnection.RPC_TIMEOUT) > 0;
    }

    private static CheckResult failure(TemporalConnection connection, StatusRuntimeException e) {
        String why = String.valueOf(NestedExceptionUtils.getMostSpecificCause(e).getMessage())
                .lines()
                .findFirst()
                .orElse("");
        return switch (e.getStatus().getCode()) {
            case NOT_FOUND ->
                CheckResult.failed(
                        NAME,
                        connection.address() + " has no namespace " + connection.namespace() + ".",
                        "Correct TEMPORAL_NAMESPACE, or run: temporal operator namespace create --namespace "
                                + connection.namespace());
            case UNAUTHENTICATED, PERMISSION_DENIED ->
                CheckResult.failed(
                        NAME,
                        connection.address() + " refuses these credentials: " + why,
                        "Check TEMPORAL_API_KEY or the client certificate, and its access to TEMPORAL_NAMESPACE.");
            default ->
                CheckResult.failed(
                        NAME,
                        "Temporal cannot be reached at " + connection.address() + ": " + why,
                        "Check that it is running, and TEMPORAL_ADDRESS and the TEMPORAL_TLS settings.");
        };
    }
}
