package dev.tickler.cli.client;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.cli.output.ExitCode;
import dev.tickler.cli.output.TextTable;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Prints a list that has a total: as a table, as JSON or as CSV. */
final class ExportableListPrinter {
    @Option(names = "--csv", description = "Print every row as CSV, whatever --limit says.")
    private boolean csv;

    @Mixin
    private ListPrinter printer = new ListPrinter();

    /** The notes are lines to print under the table, given the items that it shows. */
    void print(ApiRequest request, String noun, TextTable table, Function<JsonNode, Stream<String>> notes) {
        if (csv && printer.printsJson()) {
            throw new CommandFailedException(ExitCode.USAGE_ERROR, "Give --csv or --json, not both.");
        }
        if (csv) {
            request.with("format", "csv").printCsv();
            return;
        }
        printer.print(request, list -> {
            JsonNode items = list.path("items");
            String rows = items.isEmpty()
                    ? "No " + noun + "s were found."
                    : table.of(items, "") + "\n\n"
                            + total(items.size(), list.path("total").asLong(), noun);
            return Stream.concat(Stream.of(rows), notes.apply(items)).collect(joining("\n"));
        });
    }

    private static String total(int shown, long total, String noun) {
        return (shown < total ? shown + " of " : "") + total + " " + noun + (total == 1 ? "." : "s.");
    }
}
