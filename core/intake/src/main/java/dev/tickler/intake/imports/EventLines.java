package dev.tickler.intake.imports;

import dev.tickler.intake.EventReader;
import dev.tickler.intake.fields.BadValue;
import dev.tickler.intake.imports.draft.ByContract;
import dev.tickler.intake.imports.draft.Draft;
import dev.tickler.intake.imports.draft.Drafts;
import dev.tickler.intake.imports.draft.Flaw;
import dev.tickler.intake.imports.file.Cell;
import dev.tickler.intake.imports.file.JsonLines.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** JSON Lines that are whole events, as the API takes them. */
final class EventLines {
    private EventLines() {}

    static Drafts draftsOf(List<Line> lines) {
        ByContract<Line> contracts = new ByContract<>();
        lines.forEach(line -> contracts.add(draftOf(line, line).contractId(), line));
        return new Drafts(
                lines.size(),
                () -> contracts.groups().flatMap(group -> group.stream().map(line -> draftOf(line, group.getFirst()))));
    }

    private static Draft draftOf(Line line, Line firstOfContract) {
        ObjectNode event;
        try {
            event = line.json();
        } catch (BadValue e) {
            return Draft.unreadable(List.of(new Flaw(line.number(), null, "the line " + Line.defectOf(e))));
        }
        event.putIfAbsent("type", StringNode.valueOf(EventReader.UPSERTED));
        List<Flaw> flaws = new ArrayList<>();
        if (line.number() != firstOfContract.number() && !event.has("occurredAt")) {
            flaws.add(new Flaw(
                    line.number(),
                    null,
                    "the contract is also in line " + firstOfContract.number()
                            + ". List all its recipients in one line, or give each line its occurredAt"));
        }
        return new Draft(
                line.number(),
                event,
                flaws,
                problem -> Optional.of(new Flaw(
                        line.number(), null, Cell.of(problem.toString()).text())));
    }
}
