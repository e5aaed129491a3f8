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
    static final class RequiredTenant {
        @Option(
                names = "--tenant",
                paramLabel = "TENANT",
                required = true,
                description = "The tenant whose suppressions these are.")
        private String tenant = "";

        ApiRequest request(@Nullable String address) {
            return address == null
                    ? ApiRequest.to("/v1/tenants/%s/suppressions", tenant)
                    : ApiRequest.to("/v1/tenants/%s/suppressions/%s", tenant, address);
        }
    }

    @Command(description = "List the addresses that a tenant does not send to.")
    void list(
            @Parameters(
                            paramLabel = "ADDRESS",
                            arity = "0..1",
                            description = "Only this email address or phone number.")
                    @Nullable
                    String address,
            @Mixin RequiredTenant tenant,
            @Mixin ListPrinter printer) {
        TextTable table = new TextTable()
                .column("ADDRESS", "address")
                .column("TENANT", "tenantId")
                .column("REASON", "reason")
                .column("SINCE", one -> TextTable.time(one, "since"));
        printer.print(tenant.request(address), table, "No suppressions were found.");
    }

    @Command(description = "Allow sending to an address again. Lift an opt-out only when the person asks.")
    void lift(
            @Parameters(paramLabel = "ADDRESS", description = "An email address or phone number.") String address,
            @Mixin RequiredTenant tenant,
            @Option(names = "--every-tenant", description = "Also lift an opt-out that applies to every tenant.")
                    boolean everyTenant,
            @Mixin OutputOptions output) {
        output.print(
                tenant.request(address).with("everyTenant", everyTenant).delete(),
                response -> "The address is not suppressed now.");
    }
}
