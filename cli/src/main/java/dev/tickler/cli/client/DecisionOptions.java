package dev.tickler.cli.client;

import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.cli.output.ExitCode;
import dev.tickler.cli.output.OutputOptions;
import dev.tickler.cli.output.TextTable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** The options of {@code redrive} and {@code discard}, which act on one dead letter or on all that match a filter. */
final class DecisionOptions {
    @Parameters(
            paramLabel = "ID",
            arity = "0..1",
            description = "One dead letter. Without it, all that match the filters.")
    private @Nullable String id;

    @Mixin
    private DeadLetterFilterOptions filter = new DeadLetterFilterOptions();

    @Option(names = "--all", description = "Every dead letter. Needed if there is neither an id nor a filter.")
    private @Nullable Boolean all;

    @Option(names = "--dry-run", description = "Say what would happen, and change nothing.")
    private boolean dryRun;

    @Option(
            names = "--preview",
            paramLabel = "VALUE",
            description = "Act on exactly what a dry run showed, or else on nothing. The dry run prints the value.")
    private @Nullable String preview;

    @Option(
            names = "--per-second",
            paramLabel = "N",
            description = "How many to act on each second, from 1 to 1000. Default: 50.")
    private @Nullable Integer perSecond;

    @Mixin
    private OutputOptions output = new OutputOptions();

    int decide(String verb, UnaryOperator<ApiRequest> addOptions) {
        ApiRequest unfiltered = ApiRequest.to("/v1/dead-letters/" + verb);
        ApiRequest bulk = filter.addTo(unfiltered).with("all", all).with("perSecond", perSecond);
        if (id != null && !bulk.equals(unfiltered)) {
            throw new CommandFailedException(
                    ExitCode.USAGE_ERROR, "An id cannot be combined with filters, --all or --per-second.");
        }
        ApiRequest request = id == null ? bulk : ApiRequest.to("/v1/dead-letters/%s/" + verb, id);
        JsonNode answer = addOptions
                .apply(request)
                .with("dryRun", dryRun)
                .with("preview", preview)
                .post();
        output.print(
                answer, id == null ? summary -> describeBulk(verb, summary) : result -> describeSingle(verb, result));
        return (answer.path("left").isEmpty() ? ExitCode.DONE : ExitCode.PARTLY_DONE).code();
    }

    private static String describeSingle(String verb, JsonNode result) {
        return switch (TextTable.text(result, "status")) {
            case "requested" -> "The " + verb + " is requested.";
            case "possible" -> "Dry run: a " + verb + " is possible." + howToConfirm(result);
            default -> "It is closed already, so nothing was done.";
        };
    }

    private String describeBulk(String verb, JsonNode summary) {
        if (summary.path("matched").asInt() == 0) {
            return "No open dead letter matches.";
        }
        StringBuilder text = new StringBuilder("%s %s %s of %s, over about %s s."
                .formatted(
                        dryRun ? "Dry run: would" : "Tickler will",
                        verb,
                        summary.path("requested"),
                        summary.path("matched"),
                        summary.path("seconds")));
        summary.path("left")
                .forEachEntry((code, count) -> text.append("\n%s left out. %s%s"
                        .formatted(
                                count,
                                TextTable.text(summary.path("reasons"), code),
                                code.equals("may-duplicate") ? " Add --may-duplicate." : "")));
        return text + (dryRun && summary.path("requested").asInt() > 0 ? howToConfirm(summary) : "");
    }

    private static String howToConfirm(JsonNode dryRun) {
        return "\nTo do exactly this, replace --dry-run with --preview " + TextTable.text(dryRun, "preview");
    }
}
