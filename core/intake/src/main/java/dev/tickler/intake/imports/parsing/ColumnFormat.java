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
 * Settles how a column writes values that can be read in two ways, such as 03/04/2027: by an option, or else by those of
 * its values that can be read in only one. It never guesses.
 *
 * @param <W> a way of writing
 * @param <V> a value
 */
public final class ColumnFormat<W, V> {
    private final Function<Cell, Map<W, V>> readings;
    private final String option;
    private final @Nullable W given;
    private final Map<W, String> witnesses = new LinkedHashMap<>();
    private @Nullable String doubt;

    /** The function gives a cell's value under each way of writing that it fits, and throws if it fits none. */
    ColumnFormat(Function<Cell, Map<W, V>> readings, String option, @Nullable W given) {
        this.readings = readings;
        this.option = option;
        this.given = given;
    }

    public void observe(int line, Cell cell) {
        if (given != null || cell.isBlank()) {
            return;
        }
        Map<W, V> possible;
        try {
            possible = readings.apply(cell);
        } catch (InvalidValueException e) {
            // It is reported with its row.
            return;
        }
        if (possible.size() == 1) {
            witnesses.computeIfAbsent(possible.keySet().iterator().next(), way -> cell.quoted() + " in line " + line);
        } else if (doubt == null && !agree(possible)) {
            doubt = cell.quoted() + " in line " + line + " is ambiguous: it may be "
                    + possible.values().stream().map(String::valueOf).distinct().collect(joining(" or "))
                    + ", and no other row tells which. Settle it with " + options(possible.keySet()) + ".";
        }
    }

    /** To be called when the whole column has been observed. */
    public void requireSettled(String column) {
        if (witnesses.size() > 1) {
            throw new InvalidFileException(
                    "Column " + column + " mixes ways of writing: " + String.join(", but ", witnesses.values())
                            + ". Mend it, or say which is right with " + options(witnesses.keySet()) + ".");
        }
        if (witnesses.isEmpty() && doubt != null) {
            throw new InvalidFileException("In column " + column + ", " + doubt);
        }
    }

    public V read(Cell cell) {
        Map<W, V> possible = readings.apply(cell);
        if (possible.size() > 1 && agree(possible)) {
            return possible.values().iterator().next();
        }
        W way = given != null ? given : witnesses.keySet().stream().findFirst().orElse(null);
        V value = way == null ? null : possible.get(way);
        if (value == null) {
            throw new InvalidValueException(
                    "would need " + options(possible.keySet()) + ", unlike the rest of its column");
        }
        return value;
    }

    private boolean agree(Map<W, V> possible) {
        return Set.copyOf(possible.values()).size() == 1;
    }

    private String options(Set<W> ways) {
        return ways.stream().map(way -> option + " " + way).collect(joining(" or "));
    }
}
