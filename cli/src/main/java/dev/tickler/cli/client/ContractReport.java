package dev.tickler.cli.client;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.output.Table;
import dev.tickler.domain.calendar.Step;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Writes a contract for a person: its facts, and then its recipients, renewals and reminders. */
final class ContractReport {
    private ContractReport() {}

    static String of(JsonNode contract) {
        Table facts = new Table()
                .column("Contract", "contractId")
                .column("Tenant", "tenantId")
                .column("Status", "status")
                .column(
                        "Events",
                        item -> item.path("refusesEvents").asBoolean(false)
                                ? "refused until the contract is reinstated"
                                : "")
                .column("Customer", "customer")
                .column("Deadline", ContractReport::deadline)
                .column("Renews", "renewalDate")
                .column("Time zone", "timeZone")
                .column("Every", "renewsEvery")
                .column("Amount", item -> Table.joined(item, "amount", "currency"))
                .column("Workflow", "workflowId");
        Table recipients = new Table()
                .column("RECIPIENT", "name")
                .column("EMAIL", person -> Table.text(person, "email") + blocked(person, "emailBlockedBy"))
                .column("PHONE", person -> Table.text(person, "phone") + blocked(person, "phoneBlockedBy"));
        Table renewals = new Table()
                .column("RENEWS", "renewalDate")
                .column("DEADLINE", ContractReport::deadline)
                .column("COVERAGE", renewal -> Table.joined(renewal, "coverage", "reason"))
                .column("BY", renewal -> Table.joined(renewal.path("stop"), "by", "address"));
        Table reminders = new Table()
                .column("DUE", reminder -> Table.time(reminder, "dueAt"))
                .column("RENEWAL", "renewalDate")
                .column(
                        "STEP",
                        reminder ->
                                Step.isExact(Table.text(reminder, "step")) ? "remindAt" : Table.text(reminder, "step"))
                .column("CHANNEL", "channel")
                .column("TO", "to")
                .column("STATE", ContractReport::state)
                .column("LAST ATTEMPT", reminder -> Table.time(lastAttempt(reminder), "at"))
                .column("ANSWER", reminder -> Table.text(lastAttempt(reminder), "answer"));
        return Stream.of(
                        facts.ofOne(contract),
                        recipients.of(contract.path("recipients"), ""),
                        renewals.of(contract.path("renewals"), ""),
                        reminders.of(contract.path("reminders"), "It has no reminders."))
                .filter(part -> !part.isEmpty())
                .collect(joining("\n\n"));
    }

    /** Such as "2027-01-20 (passed)". */
    static String deadline(JsonNode item) {
        return Table.text(item, "deadline") + (item.path("deadlinePassed").asBoolean(false) ? " (passed)" : "");
    }

    /** Such as "skipped cancelled" or "scheduled (blocked: opted-out)". */
    static String state(JsonNode reminder) {
        return Table.joined(reminder, "state", "reason") + blocked(reminder, "blockedBy");
    }

    private static String blocked(JsonNode item, String field) {
        return item.has(field) ? " (blocked: " + Table.text(item, field) + ")" : "";
    }

    private static JsonNode lastAttempt(JsonNode reminder) {
        JsonNode attempts = reminder.path("attempts");
        return attempts.path(attempts.size() - 1);
    }
}
