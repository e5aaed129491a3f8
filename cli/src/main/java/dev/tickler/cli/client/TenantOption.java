package dev.tickler.cli.client;

import dev.tickler.cli.api.ApiRequest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class TenantOption {
    @Option(names = "--tenant", paramLabel = "TENANT", description = "Only this tenant.")
    private @Nullable String tenant;

    /** Returns the option as it was given, after a space, or an empty string if it was not given. */
    String asArguments() {
        return tenant == null ? "" : " --tenant " + tenant;
    }

    ApiRequest addTo(ApiRequest request) {
        return request.with("tenant", tenant);
    }
}
