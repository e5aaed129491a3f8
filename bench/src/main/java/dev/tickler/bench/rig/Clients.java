package dev.tickler.bench.rig;

import dev.tickler.cli.client.Api;
import dev.tickler.input.Settings;
import io.temporal.client.WorkflowClient;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.util.Map;

/** Clients for what a rig has started. */
public final class Clients {
    private Clients() {}

    public static WorkflowClient temporal(String address) {
        return WorkflowClient.newInstance(WorkflowServiceStubs.newServiceStubs(
                WorkflowServiceStubsOptions.newBuilder().setTarget(address).build()));
    }

    public static Api api(Map<String, String> settings) {
        return Api.from(
                new Settings(settings).with(Map.of("TICKLER_URL", "http://127.0.0.1:" + settings.get("TICKLER_PORT"))));
    }
}
