package dev.tickler.intake.imports.table;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.imports.file.Cell;
import dev.tickler.intake.imports.file.InvalidFileException;
import dev.tickler.intake.imports.file.Row;
import dev.tickler.intake.imports.parsing.KeywordParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Maps each column to a field, by its heading and the user's {@code --map} and {@code --ignore}. */
public final class HeaderMapper {
    private static final DamerauLevenshteinDistance DISTANCE = new DamerauLevenshteinDistance();

    private final Map<String, String> mapped = new HashMap<>();
    private final Set<String> ignored;
    private final List<String> mappedHeadings;

    public HeaderMapper(Map<String, String> map, List<String> ignore) {
        map.forEach((heading, field) -> {
            if (Column.forField(field.strip(), 0, heading).isEmpty()) {
                throw new InvalidSettingException(
                        "--map names the field \"" + field + "\", which does not exist. The fields are "
                                + Stream.of(TargetField.values())
                                        .map(target -> target.path)
                                        .collect(joining(", ")) + ".");
            }
            mapped.put(key(heading), field.strip());
        });
        ignored = ignore.stream().map(HeaderMapper::key).collect(toSet());
        mappedHeadings = List.copyOf(map.keySet());
    }

    public boolean knows(String heading) {
        return TargetField.named(heading).isPresent() || mapped.containsKey(key(heading));
    }

    /** Returns the columns in the order to read them: the zone before the date, and the country before the phone. */
    List<Column> columnsOf(Row header, Consumer<String> notes) {
        Map<String, Column> byPath = new LinkedHashMap<>();
        List<String> errors = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        for (int i = 0; i < header.cells().size(); i++) {
            String heading = header.cell(i).text();
            if (heading.isEmpty() || ignored.contains(key(heading))) {
                continue;
            }
            Column column = Column.forField(mapped.getOrDefault(key(heading), heading), i, heading)
                    .orElse(null);
            Column duplicate = column == null ? null : byPath.putIfAbsent(column.path(), column);
            if (column == null) {
                unknown.add(heading);
            } else if (duplicate != null) {
                errors.add("Columns " + duplicate.label() + " and " + column.label() + " both give " + column.path()
                        + ". Rename one, or leave it out with --ignore '" + heading + "'.");
            }
        }
        Set<String> present =
                header.cells().stream().map(cell -> key(cell.text())).collect(toSet());
        mappedHeadings.stream()
                .filter(heading -> !present.contains(key(heading)))
                .forEach(heading ->
                        errors.add("--map names the column \"" + heading + "\", which the file does not have."));
        Set<TargetField> filled = byPath.values().stream().map(Column::target).collect(toSet());
        for (String heading : unknown) {
            similarField(heading, filled)
                    .ifPresent(target -> errors.add("Column " + Cell.of(heading).quoted() + " looks like " + target.path
                            + ". If it is, rename it or add --map '" + heading + "=" + target.path
                            + "'; if not, add --ignore '" + heading + "'."));
        }
        if (errors.isEmpty() || filled.isEmpty()) {
            missing(filled)
                    .forEach(field ->
                            errors.add("No column gives " + field + ". Name one with --map 'HEADING=" + field + "'."));
        }
        if (!unknown.isEmpty()) {
            notes.accept("Ignored columns: "
                    + unknown.stream().map(heading -> Cell.of(heading).quoted()).collect(joining(", "))
                    + ". --map 'HEADING=FIELD' imports one.");
        }
        if (!errors.isEmpty()) {
            throw new InvalidFileException(String.join("\n", errors));
        }
        return byPath.values().stream().sorted(comparing(Column::target)).toList();
    }

    /** Finds an unmapped field whose name the heading misspells or extends, as "Notice (months)" does. */
    private static Optional<TargetField> similarField(String heading, Set<TargetField> filled) {
        String key = KeywordParser.key(heading);
        return TargetField.byKey().entrySet().stream()
                .filter(name -> !filled.contains(name.getValue()))
                .filter(name ->
                        isTypoOf(key, name.getKey()) || (name.getKey().equals("notice") && key.contains("notice")))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static boolean isTypoOf(String key, String name) {
        int maxEdits = name.length() >= 9 ? 2 : name.length() >= 5 ? 1 : 0;
        return Math.abs(key.length() - name.length()) <= maxEdits && DISTANCE.apply(key, name) <= maxEdits;
    }

    /** A list of cancellations needs no more than ids and a status. */
    private static Stream<String> missing(Set<TargetField> filled) {
        boolean mayCancel = filled.contains(TargetField.STATUS) || filled.contains(TargetField.TYPE);
        boolean reachable = filled.contains(TargetField.PHONE);
        return Stream.of(TargetField.CONTRACT_ID, TargetField.CUSTOMER, TargetField.RENEWAL_DATE, TargetField.EMAIL)
                .filter(target -> !filled.contains(target) && !(target == TargetField.EMAIL && reachable))
                .filter(target -> target == TargetField.CONTRACT_ID || !mayCancel)
                .map(target -> target.path);
    }

    /** A heading with no letters or digits, such as "#", is its own key. */
    private static String key(String heading) {
        String key = KeywordParser.key(heading);
        return key.isEmpty() ? heading.strip() : key;
    }
}
