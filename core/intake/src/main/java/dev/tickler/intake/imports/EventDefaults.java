package dev.tickler.intake.imports;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.fields.JsonInput;
import dev.tickler.intake.imports.draft.EventDraft;
import dev.tickler.intake.imports.draft.RowError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Fills in the fields that files usually lack: an event's tenant, time and id.
 *
 * @param timeGivenByUser if false, the time is when the file was last saved
 */
public record EventDefaults(String tenantId, Instant occurredAt, boolean timeGivenByUser) {
    private static final String TIMED_ROW_PREFIX = "tickler-timed-row-";

    public static EventDefaults of(String tenantId, Path file, @Nullable Instant givenTime, Instant now)
            throws IOException {
        Instant saved = Collections.min(List.of(Files.getLastModifiedTime(file).toInstant(), now));
        return new EventDefaults(
                tenantId, requireNonNullElse(givenTime, saved).truncatedTo(ChronoUnit.MILLIS), givenTime != null);
    }

    /**
     * The id is a hash of the event's content. It leaves out the file's time, so that a row is recognised as a
     * duplicate however often the file is copied or saved. It includes a time that the user gave, which makes the row a
     * new event.
     */
    EventDraft applyTo(EventDraft draft) {
        ObjectNode event = JsonNodeFactory.instance
                .objectNode()
                .putNull("eventId")
                .putNull("type")
                .putNull("occurredAt")
                .put("tenantId", tenantId)
                .setAll(draft.event());
        if (timeGivenByUser && !event.hasNonNull("occurredAt")) {
            event.put("occurredAt", occurredAt.toString());
        }
        boolean timed = event.hasNonNull("occurredAt");
        if (!event.hasNonNull("eventId")) {
            event.put("eventId", (timed ? TIMED_ROW_PREFIX : ContractEvent.FILE_ROW) + JsonInput.fingerprint(event));
        }
        if (!timed) {
            event.put("occurredAt", occurredAt.toString());
        }
        List<RowError> errors = draft.errorsWith(checkTenant(event));
        return new EventDraft(draft.line(), event.put("tenantId", tenantId), errors, draft.locator());
    }

    /** Whether the id was generated here, and not given by the user. */
    static boolean isGenerated(String eventId) {
        return eventId.startsWith(ContractEvent.FILE_ROW) || eventId.startsWith(TIMED_ROW_PREFIX);
    }

    private List<FieldError> checkTenant(ObjectNode event) {
        return event.path("tenantId").asString("").equals(tenantId)
                ? List.of()
                : List.of(new FieldError("tenantId", "is not " + tenantId + ", which --tenant names"));
    }
}
