package dev.tickler.cli.client;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.api.Route;
import dev.tickler.cli.mirror.CompareCommand;
import dev.tickler.cli.output.Output;
import dev.tickler.cli.output.Table;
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
    void list(@Mixin DeadLetterFilter filter, @Mixin Listing listing) {
        Table table = new Table()
                .column("ID", "id")
                .column("FAILED", letter -> Table.time(letter, "failedAt"))
                .column("REASON", "reason")
                .column("CHANNEL", "channel")
                .column("DEADLINE", "deadline")
                .column("TENANT", "tenantId")
                .column("CONTRACT", "contractId")
                .column("WAITING", DeadLettersCommand::waitingDecision);
        listing.print(filter.narrow(Route.to("/v1/dead-letters")), table, NONE);
    }

    @Command(description = "Group the open dead letters by cause, with what to do about each.")
    void causes(@Mixin DeadLetterFilter filter, @Mixin Output output) {
        Table table = new Table()
                .column("COUNT", "count")
                .column("REASON", "reason")
                .column("CHANNEL", "channel")
                .column("CODE", "code")
                .column("OLDEST", cause -> Table.time(cause, "oldest"));
        output.print(
                filter.narrow(Route.to("/v1/dead-letters/causes")).get(),
                causes -> table.of(causes.path("items"), NONE)
                        + causes.path("items")
                                .valueStream()
                                .map(cause -> "\n\n" + Table.joined(cause, "reason", "channel", "code") + "\n  "
                                        + Table.text(cause, "advice"))
                                .collect(joining()));
    }

    @Command(description = "Show one dead letter: every attempt, what to do, and who has done what.")
    void show(@Parameters(paramLabel = "ID", description = "The dead letter's id.") String id, @Mixin Output output) {
        Table facts = new Table()
                .column(
                        "Dead letter",
                        letter ->
                                Table.text(letter, "id") + (letter.path("open").asBoolean() ? " (open)" : " (closed)"))
                .column("Contract", letter -> Table.joined(letter, "tenantId", "contractId"))
                .column("To", letter -> Table.joined(letter.path("reminder"), "channel", "to"))
                .column("Deadline", "deadline")
                .column("Failed", letter -> Table.time(letter, "failedAt"))
                .column("Cause", letter -> Table.joined(letter, "reason", "code"))
                .column("Key", "idempotencyKey")
                .column("Workflow", "workflowId")
                .column("Waiting", DeadLettersCommand::waitingDecision)
                .column("What to do", "advice");
        Table attempts = new Table()
                .column("ATTEMPT", attempt -> Table.time(attempt, "at"))
                .column("RESULT", "result")
                .column("ANSWER", "answer");
        output.print(
                Route.to("/v1/dead-letters/%s", id).get(),
                letter -> String.join(
                        "\n\n",
                        facts.ofOne(letter),
                        attempts.of(letter.path("reminder").path("attempts"), "No attempt was made."),
                        AuditCommand.whoDidWhat()
                                .column("DETAIL", "detail")
                                .of(letter.path("audit"), "Nobody has acted on it.")));
    }

    @Command(description = "Send one dead letter again, or many, each under its own key. Harmless twice.")
    int redrive(
            @Mixin DecisionOptions options,
            @Option(
                            names = "--may-duplicate",
                            description = "Also those whose outcome is unknown, which may then arrive twice.")
                    boolean mayDuplicate) {
        return options.decide("redrive", route -> route.with("mayDuplicate", mayDuplicate));
    }

    @Command(description = "Give up on one dead letter, or many. There is no way back.")
    int discard(@Mixin DecisionOptions options) {
        return options.decide("discard", route -> route);
    }

    /** Such as "redrive by on-call". Empty if no decision is waiting. */
    private static String waitingDecision(JsonNode letter) {
        JsonNode waiting = letter.path("waiting");
        return waiting.isObject() ? Table.text(waiting, "decision") + " by " + Table.text(waiting, "actor") : "";
    }
}
