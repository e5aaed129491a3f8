package dev.tickler.intake.imports.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.JsonInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A file with one JSON object a line: either whole events, or flat rows whose keys are their headings. */
public final class JsonLinesReader {
    /** One line that is not blank. */
    public record Line(int number, String text) {
        /** Throws an {@link InvalidValueException} if it is not an object. */
        public ObjectNode json() {
            if (JsonInput.parse(text.getBytes(UTF_8)) instanceof ObjectNode object) {
                return object;
            }
            throw new InvalidValueException("must be one JSON object");
        }

        public static String defectOf(InvalidValueException e) {
            return Cell.of(requireNonNull(e.getMessage()).replace(" at line 1, column", " at character"))
                    .text();
        }
    }

    private JsonLinesReader() {}

    public static List<Line> read(Path file, Charset encoding) throws IOException {
        List<Line> lines = new ArrayList<>();
        try (TextFile text = TextFile.open(file, encoding)) {
            BufferedReader reader = new BufferedReader(text);
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                if (!line.isBlank()) {
                    lines.add(new Line(text.line(), line));
                }
                text.startRow(text.line() + 1);
            }
        }
        return lines;
    }

    /** Only an event has a list of recipients. */
    public static boolean areEvents(List<Line> lines) {
        return lines.stream().anyMatch(line -> {
            try {
                return line.json().has("recipients");
            } catch (InvalidValueException e) {
                return false;
            }
        });
    }

    /** Emits a header with every key of every line, then the rows. It clears the lines as it goes, to save memory. */
    public static void drainAsTable(List<Line> lines, Consumer<Row> rows) {
        Set<String> headings = new LinkedHashSet<>();
        for (Line line : lines) {
            rowOf(line, cells -> {
                headings.addAll(cells.keySet());
                return List.of();
            });
            FileLimits.checkColumns(line.number(), headings.size());
        }
        if (headings.isEmpty() && !lines.isEmpty()) {
            throw new InvalidFileException(
                    "No line of the file is a JSON object. JSON Lines has one whole object on each line.");
        }
        rows.accept(new Row(0, headings.stream().map(Cell::of).toList(), null));
        Line drained = new Line(0, "");
        lines.replaceAll(line -> {
            rows.accept(rowOf(
                    line,
                    cells -> headings.stream()
                            .map(key -> cells.getOrDefault(key, Cell.BLANK))
                            .toList()));
            return drained;
        });
    }

    private static Row rowOf(Line line, Function<Map<String, Cell>, List<Cell>> arrange) {
        try {
            Map<String, Cell> cells = new LinkedHashMap<>();
            line.json().forEachEntry((key, value) -> flatten(key, value, cells));
            return new Row(line.number(), arrange.apply(cells), null);
        } catch (InvalidValueException e) {
            return new Row(line.number(), List.of(), Line.defectOf(e));
        }
    }

    private static void flatten(String path, JsonNode value, Map<String, Cell> cells) {
        if (value.isObject()) {
            value.forEachEntry((key, inner) -> flatten(path + "." + key, inner, cells));
        } else if (value.isNumber()) {
            cells.put(path, Cell.of(value.decimalValue()));
        } else {
            cells.put(
                    path, value.isNull() ? Cell.BLANK : Cell.of(value.isArray() ? value.toString() : value.asString()));
        }
    }
}
