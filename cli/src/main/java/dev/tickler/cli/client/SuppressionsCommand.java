package dev.tickler.cli.client;

import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.output.OutputOptions;
import dev.tickler.cli.output.TextTable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "suppressions",
        description = "See and lift the opt-outs and bounces that keep reminders from an address.")
public final class SuppressionsCommand {
    static final class Whose {
        @Option(names = "--tenant", paramLabel = "TENANT", required = true, description = "Whose suppressions.")
        private String tenant = "";

        ApiRequest route(@Nullable String address) {
            return address == null
                    ? ApiRequest.to("/v1/tenants/%s/suppressions", tenant)
                    : ApiRequest.to("/v1/tenants/%s/suppressions/%s", tenant, address);
        }
    }

    @Command(description = "List the addresses that a tenant does not write to.")
    void list(
            @Parameters(
                            paramLabel = "ADDRESS",
                            arity = "0..1",
                            description = "Only this email address or phone number.")
                    @Nullable
                    String address,
            @Mixin Whose whose,
            @Mixin ListPrinter listing) {
        TextTable table = new TextTable()
                .column("ADDRESS", "address")
                .column("TENANT", "tenantId")
                .column("REASON", "reason")
                .column("SINCE", one -> TextTable.time(one, "since"));
        listing.print(whose.route(address), table, "No suppressions were found.");
    }

    @Command(description = "Write to an address again. Lift an opt-out only when the person asks.")
    void lift(
            @Parameters(paramLabel = "ADDRESS", description = "An email address or phone number.") String address,
            @Mixin Whose whose,
            @Option(names = "--every-tenant", description = "Also an opt-out that holds for every tenant.")
                    boolean everyTenant,
            @Mixin OutputOptions output) {
        output.print(
                whose.route(address).with("everyTenant", everyTenant).delete(),
                nothing -> "The address is not suppressed now.");
    }
}
