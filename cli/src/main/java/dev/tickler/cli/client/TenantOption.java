package dev.tickler.cli.client;

import dev.tickler.cli.api.Route;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class TenantOption {
    @Option(names = "--tenant", paramLabel = "TENANT", description = "Only this tenant.")
    private @Nullable String tenant;

    /** The option as it was given, with a space before it, or else nothing. */
    String asArguments() {
        return tenant == null ? "" : " --tenant " + tenant;
    }

    Route narrow(Route route) {
        return route.with("tenant", tenant);
    }
}
