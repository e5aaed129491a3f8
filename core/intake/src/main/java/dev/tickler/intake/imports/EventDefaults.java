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
 * Gives an event what a file seldom has: its tenant, its time and its id.
 *
 * @param chosen whether the user chose the time; otherwise it is when the file was last saved
 */
public record EventDefaults(String tenantId, Instant occurredAt, boolean chosen) {
    private static final String TIMED_ROW = "tickler-timed-row-";

    public static EventDefaults of(String tenantId, Path file, @Nullable Instant chosen, Instant now)
            throws IOException {
        Instant saved = Collections.min(List.of(Files.getLastModifiedTime(file).toInstant(), now));
        return new EventDefaults(
                tenantId, requireNonNullElse(chosen, saved).truncatedTo(ChronoUnit.MILLIS), chosen != null);
    }

    /**
     * The id comes from what the event says. The file's time stays out of it, so that a row is known again however
     * often the file has been copied or saved. A time that the user gave goes in, which makes the row news.
     */
    EventDraft on(EventDraft draft) {
        ObjectNode event = JsonNodeFactory.instance
                .objectNode()
                .putNull("eventId")
                .putNull("type")
                .putNull("occurredAt")
                .put("tenantId", tenantId)
                .setAll(draft.event());
        if (chosen && !event.hasNonNull("occurredAt")) {
            event.put("occurredAt", occurredAt.toString());
        }
        boolean timed = event.hasNonNull("occurredAt");
        if (!event.hasNonNull("eventId")) {
            event.put("eventId", (timed ? TIMED_ROW : ContractEvent.FILE_ROW) + JsonInput.fingerprint(event));
        }
        if (!timed) {
            event.put("occurredAt", occurredAt.toString());
        }
        List<RowError> flaws = draft.flawsWith(otherTenant(event));
        return new EventDraft(draft.line(), event.put("tenantId", tenantId), flaws, draft.locator());
    }

    /** Whether the id is one of ours, not the user's. */
    static boolean made(String eventId) {
        return eventId.startsWith(ContractEvent.FILE_ROW) || eventId.startsWith(TIMED_ROW);
    }

    private List<FieldError> otherTenant(ObjectNode event) {
        return event.path("tenantId").asString("").equals(tenantId)
                ? List.of()
                : List.of(new FieldError("tenantId", "is not " + tenantId + ", which --tenant names"));
    }
}
