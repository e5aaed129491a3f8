package dev.tickler.cli.output;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Formats JSON items as aligned columns of text. */
public final class TextTable {
    private static final String GAP = "  ";

    private final Map<String, Function<JsonNode, String>> columns = new LinkedHashMap<>();

    public TextTable column(String heading, String field) {
        return column(heading, item -> text(item, field));
    }

    public TextTable column(String heading, Function<JsonNode, String> cell) {
        columns.put(heading, cell);
        return this;
    }

    /** Formats a row for each item under a line of headings, or returns {@code ifEmpty} if there are none. */
    public String of(JsonNode items, String ifEmpty) {
        Stream<List<String>> rows = items.valueStream()
                .map(item ->
                        columns.values().stream().map(cell -> cell.apply(item)).toList());
        return items.isEmpty() ? ifEmpty : aligned(Stream.concat(Stream.of(List.copyOf(columns.keySet())), rows));
    }

    /** Formats one item with a line for each column, and leaves out the empty ones. */
    public String ofOne(JsonNode item) {
        return aligned(columns.entrySet().stream()
                .map(column -> List.of(column.getKey(), column.getValue().apply(item)))
                .filter(line -> !line.getLast().isEmpty()));
    }

    public static String text(JsonNode item, String field) {
        return item.path(field).asString("");
    }

    /** Returns a timestamp without its fraction of a second. */
    public static String time(JsonNode item, String field) {
        return text(item, field).replaceFirst("\\.\\d+Z$", "Z");
    }

    /** Joins the values of those fields that the item has, such as "skipped cancelled". */
    public static String joined(JsonNode item, String... fields) {
        return Stream.of(fields)
                .map(field -> text(item, field))
                .filter(value -> !value.isEmpty())
                .collect(joining(" "));
    }

    private static String aligned(Stream<List<String>> lines) {
        List<List<String>> rows =
                lines.map(row -> row.stream().map(TerminalText::safe).toList()).toList();
        int[] widths = IntStream.range(0, rows.getFirst().size())
                .map(column -> rows.stream()
                        .mapToInt(row -> TerminalText.width(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column ->
                                row.get(column) + " ".repeat(widths[column] - TerminalText.width(row.get(column))))
                        .collect(joining(GAP))
                        .stripTrailing())
                .collect(joining("\n"));
    }
}
