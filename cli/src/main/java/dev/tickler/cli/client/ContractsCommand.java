package dev.tickler.cli.client;

import dev.tickler.cli.Failure;
import dev.tickler.input.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "contracts", description = "Find contracts, see what was sent, and erase personal data.")
public final class ContractsCommand {
    static final class Target {
        @Parameters(paramLabel = "ID", description = "The contract's id.")
        private String id = "";

        @Option(names = "--tenant", paramLabel = "TENANT", required = true, description = "Whose contract it is.")
        private String tenant = "";

        Route route(String rest) {
            return Route.to("/v1/tenants/%s/contracts/%s" + rest, tenant, id);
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
            @Mixin Listing listing) {
        Table table = new Table()
                .column("TENANT", "tenantId")
                .column("CONTRACT", "contractId")
                .column("STATUS", "status")
                .column("DEADLINE", "deadline")
                .column("RENEWS", "renewalDate")
                .column("CUSTOMER", "customer");
        listing.print(tenant.narrow(Route.to("/v1/contracts").with("q", text)), table, "No contracts were found.");
    }

    @Command(description = "Show a contract, and what became of each of its reminders.")
    void show(@Mixin Target target, @Mixin Output output) {
        Table facts = new Table()
                .column("Contract", "contractId")
                .column("Tenant", "tenantId")
                .column("Status", "status")
                .column("Customer", "customer")
                .column("Deadline", contract -> Table.joined(contract, "deadline", "timeZone"))
                .column("Renews", "renewalDate")
                .column("Every", "renewsEvery")
                .column("Amount", contract -> Table.joined(contract, "amount", "currency"))
                .column("Workflow", "workflowId");
        Table reminders = new Table()
                .column("DUE", reminder -> Table.time(reminder, "dueAt"))
                .column("CHANNEL", "channel")
                .column("TO", "to")
                .column("STATE", reminder -> Table.joined(reminder, "state", "reason"))
                .column("LAST ATTEMPT", reminder -> Table.time(lastAttempt(reminder), "at"))
                .column("ANSWER", reminder -> Table.text(lastAttempt(reminder), "answer"));
        output.print(
                target.route("").get(),
                contract -> facts.ofOne(contract) + "\n\n"
                        + reminders.of(contract.path("reminders"), "It has no reminders."));
    }

    @Command(
            description =
                    "Erase a contract's personal data for good, and stop its reminders. What was sent is never sent again.")
    void erase(
            @Mixin Target target,
            @Option(names = "--yes", required = true, description = "Confirm it. There is no way back.") boolean yes,
            @Mixin Output output) {
        output.print(
                target.route("/personal-data").delete(),
                nothing -> "Erased. Nothing more is sent, unless the contract is sent to Tickler again.");
    }

    @Command(description = "Write proof of notice as CSV: every call to a provider, with the message as sent.")
    void proof(
            @Parameters(
                            paramLabel = "ID",
                            arity = "0..1",
                            description = "The contract's id. Default: all of the tenant's.")
                    @Nullable
                    String id,
            @Option(names = "--tenant", paramLabel = "TENANT", required = true, description = "Whose contracts.")
                    String tenant) {
        Route route = id == null
                ? Route.to("/v1/tenants/%s/proof", tenant)
                : Route.to("/v1/tenants/%s/contracts/%s/proof", tenant, id);
        Api.from(Settings.fromEnvironment()).copyCsv(route.text(), System.out);
        if (System.out.checkError()) {
            throw new Failure("The proof could not be written to its end.");
        }
    }

    private static JsonNode lastAttempt(JsonNode reminder) {
        JsonNode attempts = reminder.path("attempts");
        return attempts.path(attempts.size() - 1);
    }
}
