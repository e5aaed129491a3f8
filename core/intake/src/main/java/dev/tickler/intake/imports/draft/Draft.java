package dev.tickler.intake.imports.draft;

import dev.tickler.domain.contract.NormalForm;
import dev.tickler.intake.fields.Problem;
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
 * @param flaws those found while reading it
 * @param locator finds the place in the file of a problem with the event
 */
public record Draft(int line, ObjectNode event, List<Flaw> flaws, Function<Problem, Optional<Flaw>> locator) {
    public static Draft unreadable(List<Flaw> flaws) {
        return new Draft(
                flaws.getFirst().line(), JsonNodeFactory.instance.objectNode(), flaws, problem -> Optional.empty());
    }

    public String contractId() {
        return NormalForm.id(event.path("contractId").asString(""));
    }

    /** Its own flaws and those that a check found, by line. */
    public List<Flaw> flawsWith(List<Problem> problems) {
        return Stream.concat(flaws.stream(), problems.stream().flatMap(problem -> locator.apply(problem).stream()))
                .sorted(Comparator.comparingInt(Flaw::line))
                .toList();
    }
}
