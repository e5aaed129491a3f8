package dev.tickler.domain.calendar;

import java.time.Instant;
import java.util.Set;

/**
 * A moment at which a renewal's recipients are reminded.
 *
 * @param id goes into idempotency keys, so it stays the same when the moment moves
 */
public record Step(String id, Instant at, Set<Channel> channels) {
    /** Tells the owner that nobody has acknowledged the renewal. */
    public static final String ESCALATION = "escalation";

    /** Tells the owner that no recipient will be told of the renewal. */
    public static final String UNCOVERED = "uncovered";

    /** Tells a recipient that the deadline in an earlier message has changed. */
    public static final String CORRECTION = "correction";

    /** Tells the owner that the deadline in an earlier message has changed. */
    public static final String OWNER_CORRECTION = "owner-correction";

    public static boolean isToOwner(String id) {
        return id.equals(ESCALATION) || id.equals(UNCOVERED) || id.equals(OWNER_CORRECTION);
    }

    public static boolean isCorrection(String id) {
        return id.equals(CORRECTION) || id.equals(OWNER_CORRECTION);
    }

    /** Whether the step has no time in the calendar, and is planned when something happens. */
    public static boolean isUnscheduled(String id) {
        return isCorrection(id) || id.equals(UNCOVERED);
    }

    /** Whether the step is one of an event's {@code remindAt} instants, whose id is that instant in UTC. */
    public static boolean isExact(String id) {
        return id.endsWith("Z");
    }
}
