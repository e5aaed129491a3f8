package dev.tickler.cli.client;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.output.OutputOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** The options and the request that {@code pause} and {@code resume} share. */
abstract class PauseOptions implements Runnable {
    @Option(names = "--tenant", paramLabel = "TENANT", description = "Only this tenant. Default: all tenants.")
    private @Nullable String tenant;

    @Mixin
    private OutputOptions output = new OutputOptions();

    private final String action;

    PauseOptions(String action) {
        this.action = action;
    }

    @Override
    public void run() {
        ApiRequest request =
                tenant == null ? ApiRequest.to("/v1/" + action) : ApiRequest.to("/v1/tenants/%s/" + action, tenant);
        output.print(request.post(), PauseOptions::asText);
    }

    static String asText(JsonNode pauses) {
        if (pauses.path("everything").asBoolean()) {
            return "All sending is paused.";
        }
        String tenants =
                pauses.path("tenants").valueStream().map(JsonNode::asString).collect(joining(", "));
        return tenants.isEmpty() ? "Nothing is paused." : "Sending is paused for: " + tenants;
    }
}
