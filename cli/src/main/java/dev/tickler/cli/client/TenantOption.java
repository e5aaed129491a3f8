package dev.tickler.cli.client;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class TenantOption {
    @Option(names = "--tenant", paramLabel = "TENANT", description = "Only this tenant.")
    private @Nullable String tenant;

    Route narrow(Route route) {
        return route.with("tenant", tenant);
    }
}
