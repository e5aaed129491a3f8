package dev.tickler.intake.fields;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** What is wrong with one field, named by its path, such as {@code recipients[0].email}. */
public record FieldError(String field, String message) {
    public static String describe(List<FieldError> problems) {
        return problems.stream().map(FieldError::toString).collect(joining("; "));
    }

    @Override
    public String toString() {
        return field + " " + message;
    }
}
