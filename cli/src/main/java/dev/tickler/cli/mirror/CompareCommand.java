package dev.tickler.cli.mirror;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.data.DataOption;
import dev.tickler.cli.output.DurationFormat;
import dev.tickler.cli.output.ExitCode;
import dev.tickler.cli.output.OutputOptions;
import dev.tickler.cli.output.TextTable;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(
        name = "compare",
        description =
                "Compare the SQS queue with the open dead letters. Every message stays in the queue, unless you repair.",
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:Every open dead letter has a copy",
            "1:It could not compare",
            "3:A copy is missing or about to expire"
        })
public final class CompareCommand implements Callable<Integer> {
    @Mixin
    private DataOption data = new DataOption();

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Option(
            names = "--repair",
            description = "Send missing copies, and delete doubled and resolved ones. Foreign messages stay.")
    private boolean repair;

    @Override
    public Integer call() {
        MirrorComparison comparison = MirrorComparerFactory.compare(data.settings(), repair);
        TextTable table = new TextTable()
                .column("ID", "id")
                .column("TENANT", "tenantId")
                .column("CONTRACT", "contractId")
                .column("TEMPORAL", CompareCommand::workflowOf)
                .column("SQS", "state")
                .column("COPIES EXPIRE", CompareCommand::timeLeft);
        output.print(
                ApiClient.JSON.valueToTree(comparison),
                json -> table.of(json.path("items"), "No dead letter is open, and the queue has no copy of one.")
                        + "\n\n" + totalsOf(comparison));
        return (comparison.lacksACopy() ? ExitCode.PARTLY_DONE : ExitCode.DONE).code();
    }

    private static String workflowOf(JsonNode item) {
        if (item.path("state").asString().equals(DeadLetterMatch.State.RESOLVED.toString())) {
            return "closed";
        }
        JsonNode running = item.path("workflowRunning");
        return running.isNull() ? "open, no answer" : running.asBoolean() ? "open" : "open, not started";
    }

    private static String timeLeft(JsonNode item) {
        return item.path("copies")
                .valueStream()
                .map(copy -> copy.path("expiresAt"))
                .map(end -> end.isNull()
                        ? "never"
                        : "in " + DurationFormat.of(Duration.between(Instant.now(), Instant.parse(end.asString()))))
                .collect(joining(", "));
    }

    private static String totalsOf(MirrorComparison comparison) {
        Map<String, Long> counts = comparison.counts();
        StringJoiner lines = new StringJoiner("\n")
                .add("Open in Temporal: %d. Of these, in SQS: %d present, %d missing, %d doubled, %d expiring."
                        .formatted(
                                counts.get("open"),
                                counts.get("present"),
                                counts.get("missing"),
                                counts.get("doubled"),
                                counts.get("expiring")))
                .add("Also in SQS: %d already resolved, %d foreign."
                        .formatted(counts.get("resolved"), comparison.foreign()));
        if (comparison.unread() > 0) {
            lines.add("About %d message(s) could not be read. Copies that another reader holds look missing."
                    .formatted(comparison.unread()));
        }
        MirrorComparison.Repair done = comparison.repair();
        if (done != null) {
            lines.add("Repaired: sent %d and deleted %d.".formatted(done.sent(), done.deleted()));
        } else if (comparison.items().stream().anyMatch(item -> item.state() != DeadLetterMatch.State.PRESENT)) {
            lines.add("Add --repair to make the queue match.");
        }
        return lines.toString();
    }
}
