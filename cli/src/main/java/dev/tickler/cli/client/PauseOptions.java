package dev.tickler.cli.client;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.output.OutputOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** What {@code pause} and {@code resume} have in common. */
abstract class PauseOptions implements Runnable {
    @Option(names = "--tenant", paramLabel = "TENANT", description = "Only this tenant. Without it, everything.")
    private @Nullable String tenant;

    @Mixin
    private OutputOptions output = new OutputOptions();

    private final String action;

    PauseOptions(String action) {
        this.action = action;
    }

    @Override
    public void run() {
        ApiRequest route =
                tenant == null ? ApiRequest.to("/v1/" + action) : ApiRequest.to("/v1/tenants/%s/" + action, tenant);
        output.print(route.post(), PauseOptions::inWords);
    }

    static String inWords(JsonNode pauses) {
        if (pauses.path("everything").asBoolean()) {
            return "All sending is paused.";
        }
        String tenants =
                pauses.path("tenants").valueStream().map(JsonNode::asString).collect(joining(", "));
        return tenants.isEmpty() ? "Nothing is paused." : "Sending is paused for: " + tenants;
    }
}
