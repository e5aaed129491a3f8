package dev.tickler.cli.client;

import static java.util.stream.Collectors.joining;

import dev.tickler.input.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** What {@code pause} and {@code resume} have in common. */
abstract class PauseScope implements Runnable {
    @Option(names = "--tenant", paramLabel = "TENANT", description = "Only this tenant. Without it, everything.")
    private @Nullable String tenant;

    private final String action;

    PauseScope(String action) {
        this.action = action;
    }

    @Override
    public void run() {
        JsonNode pauses = Api.from(Settings.fromEnvironment())
                .post("/v1/" + (tenant == null ? "" : "tenants/" + Api.encode(tenant) + "/") + action);
        String tenants =
                pauses.path("tenants").valueStream().map(JsonNode::asString).collect(joining(", "));
        if (pauses.path("everything").asBoolean()) {
            System.out.println("All sending is paused.");
        } else {
            System.out.println(tenants.isEmpty() ? "Nothing is paused." : "Sending is paused for: " + tenants);
        }
    }
}
