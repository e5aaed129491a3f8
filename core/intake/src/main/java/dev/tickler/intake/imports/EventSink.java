package dev.tickler.intake.imports;

import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.imports.draft.EventDraft;
import java.util.List;
import tools.jackson.databind.node.ObjectNode;

/** Where a file's events go: a server, or the forecast of a dry run. */
public interface EventSink {
    /** Returns the problems of each event, in order. It stores nothing. */
    List<List<FieldError>> check(List<ObjectNode> events);

    /** Accepts events that have passed the check. */
    void accept(List<EventDraft> drafts);
}
