package dev.tickler.cli.client;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.mirror.CompareCommand;
import dev.tickler.cli.output.OutputOptions;
import dev.tickler.cli.output.TextTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "dead-letters",
        description = "See, redrive and discard the reminders that need a person.",
        subcommands = CompareCommand.class)
public final class DeadLettersCommand {
    private static final String NONE = "No open dead letters were found.";

    @Command(description = "List the open dead letters, oldest first.")
    void list(@Mixin DeadLetterFilterOptions filter, @Mixin ListPrinter printer) {
        TextTable table = new TextTable()
                .column("ID", "id")
                .column("FAILED", deadLetter -> TextTable.time(deadLetter, "failedAt"))
                .column("REASON", "reason")
                .column("CHANNEL", "channel")
                .column("DEADLINE", "deadline")
                .column("TENANT", "tenantId")
                .column("CONTRACT", "contractId")
                .column("WAITING", DeadLettersCommand::waitingDecision);
        printer.print(filter.addTo(ApiRequest.to("/v1/dead-letters")), table, NONE);
    }

    @Command(description = "Group the open dead letters by cause, with what to do about each.")
    void causes(@Mixin DeadLetterFilterOptions filter, @Mixin OutputOptions output) {
        TextTable table = new TextTable()
                .column("COUNT", "count")
                .column("REASON", "reason")
                .column("CHANNEL", "channel")
                .column("CODE", "code")
                .column("OLDEST", cause -> TextTable.time(cause, "oldest"));
        output.print(
                filter.addTo(ApiRequest.to("/v1/dead-letters/causes")).get(),
                causes -> table.of(causes.path("items"), NONE)
                        + causes.path("items")
                                .valueStream()
                                .map(cause -> "\n\n" + TextTable.joined(cause, "reason", "channel", "code") + "\n  "
                                        + TextTable.text(cause, "advice"))
                                .collect(joining()));
    }

    @Command(description = "Show one dead letter: every attempt, what to do, and who has done what.")
    void show(
            @Parameters(paramLabel = "ID", description = "The dead letter's id.") String id,
            @Mixin OutputOptions output) {
        TextTable facts = new TextTable()
                .column(
                        "Dead letter",
                        deadLetter -> TextTable.text(deadLetter, "id")
                                + (deadLetter.path("open").asBoolean() ? " (open)" : " (closed)"))
                .column("Contract", deadLetter -> TextTable.joined(deadLetter, "tenantId", "contractId"))
                .column("To", deadLetter -> TextTable.joined(deadLetter.path("reminder"), "channel", "to"))
                .column("Deadline", "deadline")
                .column("Failed", deadLetter -> TextTable.time(deadLetter, "failedAt"))
                .column("Cause", deadLetter -> TextTable.joined(deadLetter, "reason", "code"))
                .column("Key", "idempotencyKey")
                .column("Workflow", "workflowId")
                .column("Waiting", DeadLettersCommand::waitingDecision)
                .column("What to do", "advice");
        TextTable attempts = new TextTable()
                .column("ATTEMPT", attempt -> TextTable.time(attempt, "at"))
                .column("RESULT", "result")
                .column("ANSWER", "answer");
        output.print(
                ApiRequest.to("/v1/dead-letters/%s", id).get(),
                deadLetter -> String.join(
                        "\n\n",
                        facts.ofOne(deadLetter),
                        attempts.of(deadLetter.path("reminder").path("attempts"), "No attempt was made."),
                        AuditCommand.auditTable()
                                .column("DETAIL", "detail")
                                .of(deadLetter.path("audit"), "Nobody has acted on it.")));
    }

    @Command(
            description =
                    "Send one or many dead letters again, each under its original idempotency key. It is safe to repeat.")
    int redrive(
            @Mixin DecisionOptions options,
            @Option(
                            names = "--may-duplicate",
                            description = "Include those whose outcome is unknown, which may then arrive twice.")
                    boolean mayDuplicate) {
        return options.decide("redrive", request -> request.with("mayDuplicate", mayDuplicate));
    }

    @Command(description = "Close one or many dead letters without sending them. This cannot be undone.")
    int discard(@Mixin DecisionOptions options) {
        return options.decide("discard", request -> request);
    }

    /** Such as "redrive by on-call". Empty if no decision is waiting. */
    private static String waitingDecision(JsonNode deadLetter) {
        JsonNode waiting = deadLetter.path("waiting");
        return waiting.isObject()
                ? TextTable.text(waiting, "decision") + " by " + TextTable.text(waiting, "actor")
                : "";
    }
}
