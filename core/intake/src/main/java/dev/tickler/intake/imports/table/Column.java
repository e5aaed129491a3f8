package dev.tickler.intake.imports.table;

import java.util.Optional;

/**
 * A column that is imported.
 *
 * @param index its place in the file's rows, from 0
 * @param path the field that it fills, such as {@code owner.email}
 */
record Column(int index, String heading, TargetField target, String path) {
    static final String CUSTOM = "fields.";

    /** Finds the field by its name or a synonym. {@code fields.NAME} is a custom field. */
    static Optional<Column> forField(String field, int index, String heading) {
        if (field.regionMatches(true, 0, CUSTOM, 0, CUSTOM.length()) && field.length() > CUSTOM.length()) {
            return Optional.of(
                    new Column(index, heading, TargetField.CUSTOM, CUSTOM + field.substring(CUSTOM.length())));
        }
        return TargetField.named(field).map(target -> new Column(index, heading, target, target.path));
    }

    /** Such as {@code C (Renewal Date)}. */
    String label() {
        return label(index, heading);
    }

    static String label(int index, String heading) {
        return letters(index) + " (" + heading + ")";
    }

    static String letters(int index) {
        return (index < 26 ? "" : letters(index / 26 - 1)) + (char) ('A' + index % 26);
    }
}
