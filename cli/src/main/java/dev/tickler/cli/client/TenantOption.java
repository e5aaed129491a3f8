package dev.tickler.cli.client;

import dev.tickler.cli.api.ApiRequest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class TenantOption {
    @Option(names = "--tenant", paramLabel = "TENANT", description = "Only this tenant.")
    private @Nullable String tenant;

    /** The option as it was given, with a space before it, or else nothing. */
    String asArguments() {
        return tenant == null ? "" : " --tenant " + tenant;
    }

    ApiRequest narrow(ApiRequest route) {
        return route.with("tenant", tenant);
    }
}
