package dev.tickler.intake.imports.parsing;

import static java.util.stream.Collectors.joining;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.imports.file.Cell;
import dev.tickler.intake.imports.file.InvalidFileException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Decides how to read a column's ambiguous values, such as 03/04/2027. It uses the user's option, or else the values in
 * the column that fit only one format. It never guesses.
 *
 * @param <F> a format, such as a date order
 * @param <V> a parsed value
 */
public final class ColumnFormat<F, V> {
    private final Function<Cell, Map<F, V>> interpretations;
    private final String option;
    private final @Nullable F given;
    private final Map<F, String> examplesByFormat = new LinkedHashMap<>();
    private @Nullable String ambiguity;

    /** The function returns a cell's value in each format that it fits, and throws if it fits none. */
    ColumnFormat(Function<Cell, Map<F, V>> interpretations, String option, @Nullable F given) {
        this.interpretations = interpretations;
        this.option = option;
        this.given = given;
    }

    public void observe(int line, Cell cell) {
        if (given != null || cell.isBlank()) {
            return;
        }
        Map<F, V> possible;
        try {
            possible = interpretations.apply(cell);
        } catch (InvalidValueException e) {
            // The error is reported later, with its row.
            return;
        }
        if (possible.size() == 1) {
            examplesByFormat.computeIfAbsent(
                    possible.keySet().iterator().next(), format -> cell.quoted() + " in line " + line);
        } else if (ambiguity == null && !allEqual(possible)) {
            ambiguity = cell.quoted() + " in line " + line + " is ambiguous: it may be "
                    + possible.values().stream().map(String::valueOf).distinct().collect(joining(" or "))
                    + ", and no other row tells which. Say how to read it with " + options(possible.keySet()) + ".";
        }
    }

    /** Call it after the whole column has been observed. */
    public void requireUnambiguous(String column) {
        if (examplesByFormat.size() > 1) {
            throw new InvalidFileException(
                    "Column " + column + " mixes formats: " + String.join(", but ", examplesByFormat.values())
                            + ". Fix it, or say which is right with " + options(examplesByFormat.keySet()) + ".");
        }
        if (examplesByFormat.isEmpty() && ambiguity != null) {
            throw new InvalidFileException("In column " + column + ", " + ambiguity);
        }
    }

    public V read(Cell cell) {
        Map<F, V> possible = interpretations.apply(cell);
        if (possible.size() > 1 && allEqual(possible)) {
            return possible.values().iterator().next();
        }
        F format = given != null
                ? given
                : examplesByFormat.keySet().stream().findFirst().orElse(null);
        V value = format == null ? null : possible.get(format);
        if (value == null) {
            throw new InvalidValueException(
                    "would need " + options(possible.keySet()) + ", unlike the rest of its column");
        }
        return value;
    }

    private boolean allEqual(Map<F, V> possible) {
        return Set.copyOf(possible.values()).size() == 1;
    }

    private String options(Set<F> formats) {
        return formats.stream().map(format -> option + " " + format).collect(joining(" or "));
    }
}
