package dev.tickler.cli.client;

import dev.tickler.cli.api.ApiRequest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

final class DeadLetterFilterOptions {
    @Mixin
    private TenantOption tenant = new TenantOption();

    @Option(names = "--contract", paramLabel = "ID", description = "Only this contract.")
    private @Nullable String contract;

    @Option(names = "--channel", paramLabel = "CHANNEL", description = "email or sms.")
    private @Nullable String channel;

    @Option(
            names = "--reason",
            paramLabel = "REASON",
            description = "retries-exhausted, rejected, outcome-unknown, deadline-passed or undeliverable.")
    private @Nullable String reason;

    @Option(
            names = "--code",
            paramLabel = "CODE",
            description = "The provider's code, as `causes` shows it, such as http-429.")
    private @Nullable String code;

    @Option(
            names = "--older-than",
            paramLabel = "AGE",
            description = "Failed at least this long ago, such as 15m, 7d or \"2 hours\".")
    private @Nullable String olderThan;

    @Option(names = "--newer-than", paramLabel = "AGE", description = "Failed at most this long ago.")
    private @Nullable String newerThan;

    ApiRequest addTo(ApiRequest request) {
        return tenant.addTo(request)
                .with("contract", contract)
                .with("channel", channel)
                .with("reason", reason)
                .with("code", code)
                .with("olderThan", olderThan)
                .with("newerThan", newerThan);
    }
}
