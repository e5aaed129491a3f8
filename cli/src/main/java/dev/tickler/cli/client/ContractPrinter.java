package dev.tickler.cli.client;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.output.TextTable;
import dev.tickler.domain.calendar.Step;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Formats a contract as text: its fields, and then its recipients, renewals and reminders. */
final class ContractPrinter {
    private ContractPrinter() {}

    static String of(JsonNode contract) {
        TextTable facts = new TextTable()
                .column("Contract", "contractId")
                .column("Tenant", "tenantId")
                .column("Status", "status")
                .column(
                        "Events",
                        item -> item.path("refusesEvents").asBoolean(false)
                                ? "refused until the contract is reinstated"
                                : "")
                .column("Customer", "customer")
                .column("Deadline", ContractPrinter::deadline)
                .column("Renews", "renewalDate")
                .column("Time zone", "timeZone")
                .column("Every", "renewsEvery")
                .column("Amount", item -> TextTable.joined(item, "amount", "currency"))
                .column("Workflow", "workflowId");
        TextTable recipients = new TextTable()
                .column("RECIPIENT", "name")
                .column("EMAIL", person -> TextTable.text(person, "email") + blocked(person, "emailBlockedBy"))
                .column("PHONE", person -> TextTable.text(person, "phone") + blocked(person, "phoneBlockedBy"));
        TextTable renewals = new TextTable()
                .column("RENEWS", "renewalDate")
                .column("DEADLINE", ContractPrinter::deadline)
                .column("COVERAGE", renewal -> TextTable.joined(renewal, "coverage", "reason"))
                .column("BY", renewal -> TextTable.joined(renewal.path("stop"), "by", "address"));
        TextTable reminders = new TextTable()
                .column("DUE", reminder -> TextTable.time(reminder, "dueAt"))
                .column("RENEWAL", "renewalDate")
                .column(
                        "STEP",
                        reminder -> Step.isExact(TextTable.text(reminder, "step"))
                                ? "remindAt"
                                : TextTable.text(reminder, "step"))
                .column("CHANNEL", "channel")
                .column("TO", "to")
                .column("STATE", ContractPrinter::state)
                .column("LAST ATTEMPT", reminder -> TextTable.time(lastAttempt(reminder), "at"))
                .column("ANSWER", reminder -> TextTable.text(lastAttempt(reminder), "answer"));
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
        return TextTable.text(item, "deadline") + (item.path("deadlinePassed").asBoolean(false) ? " (passed)" : "");
    }

    /** Such as "skipped cancelled" or "scheduled (blocked: opted-out)". */
    static String state(JsonNode reminder) {
        return TextTable.joined(reminder, "state", "reason") + blocked(reminder, "blockedBy");
    }

    private static String blocked(JsonNode item, String field) {
        return item.has(field) ? " (blocked: " + TextTable.text(item, field) + ")" : "";
    }

    private static JsonNode lastAttempt(JsonNode reminder) {
        JsonNode attempts = reminder.path("attempts");
        return attempts.path(attempts.size() - 1);
    }
}
