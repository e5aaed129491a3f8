package dev.tickler.domain.calendar;

import java.time.Instant;
import java.util.Set;

/**
 * A moment at which a renewal's recipients are reminded.
 *
 * @param id goes into idempotency keys, so it stays the same when the moment moves
 */
public record Step(String id, Instant at, Set<Channel> channels) {
    /** The id of the step that writes to the owner. */
    public static final String ESCALATION = "escalation";
}
