package dev.tickler.intake.imports.draft;

import dev.tickler.domain.contract.NormalForm;
import dev.tickler.intake.fields.FieldError;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * An event as a file gives it, not yet checked.
 *
 * @param event empty if nothing could be read
 * @param errors those found while reading it
 * @param locator finds the place in the file of a problem with the event
 */
public record EventDraft(
        int line, ObjectNode event, List<RowError> errors, Function<FieldError, Optional<RowError>> locator) {
    public static EventDraft unreadable(List<RowError> errors) {
        return new EventDraft(
                errors.getFirst().line(), JsonNodeFactory.instance.objectNode(), errors, problem -> Optional.empty());
    }

    public String contractId() {
        return NormalForm.id(event.path("contractId").asString(""));
    }

    /** Returns the errors found while reading together with those found by validation, sorted by line. */
    public List<RowError> errorsWith(List<FieldError> problems) {
        return Stream.concat(errors.stream(), problems.stream().flatMap(problem -> locator.apply(problem).stream()))
                .sorted(Comparator.comparingInt(RowError::line))
                .toList();
    }
}
