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
        name = "contracts",
        description = "Find contracts, see what was sent, acknowledge or waive a renewal, and erase personal data.")
public final class ContractsCommand {
    static final class Target {
        @Parameters(paramLabel = "ID", description = "The contract's id.")
        private String id = "";

        @Option(names = "--tenant", paramLabel = "TENANT", required = true, description = "The contract's tenant.")
        private String tenant = "";

        ApiRequest request(String rest) {
            return ApiRequest.to("/v1/tenants/%s/contracts/%s" + rest, tenant, id);
        }
    }

    static final class RenewalOption {
        @Option(
                names = "--renewal-date",
                paramLabel = "DATE",
                description =
                        "Which renewal, such as 2027-06-30. Default: the current one, or the latest if none is to come.")
        private @Nullable String date;

        void post(ApiRequest action, OutputOptions output) {
            output.print(
                    action.with("renewalDate", date).post(),
                    renewal -> "The renewal of %s is %s. No more reminders are sent for it."
                            .formatted(TextTable.text(renewal, "renewalDate"), TextTable.text(renewal, "coverage")));
        }
    }

    @Command(description = "List contracts, or search them.")
    void list(
            @Parameters(
                            paramLabel = "TEXT",
                            arity = "0..1",
                            description = "Part of an id, a customer's name, an email address or a phone number.")
                    @Nullable
                    String text,
            @Mixin TenantOption tenant,
            @Mixin ListPrinter printer) {
        TextTable table = new TextTable()
                .column("TENANT", "tenantId")
                .column("CONTRACT", "contractId")
                .column("STATUS", "status")
                .column("DEADLINE", ContractPrinter::deadline)
                .column("RENEWS", "renewalDate")
                .column("COVERAGE", contract -> TextTable.joined(contract, "coverage", "reason"))
                .column("CUSTOMER", "customer");
        printer.print(tenant.addTo(ApiRequest.to("/v1/contracts").with("q", text)), table, "No contracts were found.");
    }

    @Command(description = "Show a contract, the coverage of its renewals, and what became of each reminder.")
    void show(@Mixin Target target, @Mixin OutputOptions output) {
        output.print(target.request("").get(), ContractPrinter::of);
    }

    @Command(description = "Record that the customer knows of a renewal, and skip its remaining reminders.")
    void acknowledge(@Mixin Target target, @Mixin RenewalOption renewal, @Mixin OutputOptions output) {
        renewal.post(target.request("/acknowledge"), output);
    }

    @Command(description = "Record that nobody need be told of a renewal, and skip its remaining reminders.")
    void waive(@Mixin Target target, @Mixin RenewalOption renewal, @Mixin OutputOptions output) {
        renewal.post(target.request("/waive"), output);
    }

    @Command(
            description =
                    "Erase a contract's personal data permanently, and stop its reminders. What was sent is never sent again.")
    void erase(
            @Mixin Target target,
            @Option(names = "--yes", required = true, description = "Confirm the erasure, which cannot be undone.")
                    boolean yes,
            @Mixin OutputOptions output) {
        output.print(
                target.request("/personal-data").delete(),
                response ->
                        "Erased. Nothing more is sent, and no event brings the contract back until you reinstate it.");
    }

    @Command(description = "Let the next event or import bring an erased contract back.")
    void reinstate(@Mixin Target target, @Mixin OutputOptions output) {
        output.print(
                target.request("/reinstate").post(),
                answer -> TextTable.text(answer, "status").equals("reinstated")
                        ? "Reinstated. Send or import the contract again to bring it back."
                        : "Nothing was changed: the contract accepts events already.");
    }

    @Command(description = "Write proof of notice as CSV: every call to a provider, with the message as sent.")
    void proof(
            @Parameters(
                            paramLabel = "ID",
                            arity = "0..1",
                            description = "The contract's id. Default: all of the tenant's.")
                    @Nullable
                    String id,
            @Option(names = "--tenant", paramLabel = "TENANT", required = true, description = "The contracts' tenant.")
                    String tenant) {
        ApiRequest request = id == null
                ? ApiRequest.to("/v1/tenants/%s/proof", tenant)
                : ApiRequest.to("/v1/tenants/%s/contracts/%s/proof", tenant, id);
        request.printCsv();
    }
}
