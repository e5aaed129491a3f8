package dev.tickler.bench.environment;

import io.temporal.client.WorkflowClient;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;

/** Creates clients for the servers that a {@link BenchEnvironment} has started. */
public final class BenchClients {
    private BenchClients() {}

    public static WorkflowClient temporal(String address) {
        return WorkflowClient.newInstance(WorkflowServiceStubs.newServiceStubs(
                WorkflowServiceStubsOptions.newBuilder().setTarget(address).build()));
    }
}
