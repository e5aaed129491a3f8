package dev.tickler.cli.client;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.api.Route;
import dev.tickler.cli.output.Output;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** What {@code pause} and {@code resume} have in common. */
abstract class PauseScope implements Runnable {
    @Option(names = "--tenant", paramLabel = "TENANT", description = "Only this tenant. Without it, everything.")
    private @Nullable String tenant;

    @Mixin
    private Output output = new Output();

    private final String action;

    PauseScope(String action) {
        this.action = action;
    }

    @Override
    public void run() {
        Route route = tenant == null ? Route.to("/v1/" + action) : Route.to("/v1/tenants/%s/" + action, tenant);
        output.print(route.post(), PauseScope::inWords);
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
