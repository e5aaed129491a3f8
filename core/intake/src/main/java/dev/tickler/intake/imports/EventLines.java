package dev.tickler.intake.imports;

import dev.tickler.intake.EventReader;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.imports.draft.ContractGrouper;
import dev.tickler.intake.imports.draft.EventDraft;
import dev.tickler.intake.imports.draft.EventDrafts;
import dev.tickler.intake.imports.draft.RowError;
import dev.tickler.intake.imports.file.Cell;
import dev.tickler.intake.imports.file.JsonLinesReader.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** JSON Lines that are whole events, as the API takes them. */
final class EventLines {
    private EventLines() {}

    static EventDrafts draftsOf(List<Line> lines) {
        ContractGrouper<Line> contracts = new ContractGrouper<>();
        lines.forEach(line -> contracts.add(draftOf(line, line).contractId(), line));
        return new EventDrafts(
                lines.size(),
                () -> contracts.groups().flatMap(group -> group.stream().map(line -> draftOf(line, group.getFirst()))));
    }

    private static EventDraft draftOf(Line line, Line firstOfContract) {
        ObjectNode event;
        try {
            event = line.json();
        } catch (InvalidValueException e) {
            return EventDraft.unreadable(List.of(new RowError(line.number(), null, "the line " + Line.defectOf(e))));
        }
        event.putIfAbsent("type", StringNode.valueOf(EventReader.UPSERTED));
        List<RowError> errors = new ArrayList<>();
        if (line.number() != firstOfContract.number() && !event.has("occurredAt")) {
            errors.add(new RowError(
                    line.number(),
                    null,
                    "the contract is also in line " + firstOfContract.number()
                            + ". List all its recipients in one line, or give each line its occurredAt"));
        }
        return new EventDraft(
                line.number(),
                event,
                errors,
                problem -> Optional.of(new RowError(
                        line.number(), null, Cell.of(problem.toString()).text())));
    }
}
