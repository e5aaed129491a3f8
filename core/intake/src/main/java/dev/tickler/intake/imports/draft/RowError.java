package dev.tickler.intake.imports.draft;

import org.jspecify.annotations.Nullable;

/**
 * What is wrong with one row.
 *
 * @param column null if the error is not in a single column
 */
public record RowError(int line, @Nullable String column, String message) {
    @Override
    public String toString() {
        return "line " + line + (column == null ? "" : ", column " + column) + ": " + message;
    }
}
