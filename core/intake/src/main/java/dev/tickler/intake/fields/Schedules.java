package dev.tickler.intake.fields;

import dev.tickler.domain.calendar.Schedule;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the timing fields that an event's {@code schedule} and a configured policy have in common. */
public final class Schedules {
    public static final int MOST_DAYS = 3650;

    private static final int MOST_STEPS = 50;

    private Schedules() {}

    public static Schedule steps(Field field, @Nullable String policy) {
        return new Schedule(
                policy,
                days(field.get("daysBefore")).orElse(null),
                days(field.get("smsDaysBefore")).orElse(null),
                field.get("sendAt").text(Values::timeOfDay).orElse(null),
                field.get("businessDays").flag().orElse(null),
                List.of());
    }

    public static Schedule stepsOrInstants(Field field, @Nullable String policy) {
        Schedule steps = steps(field, policy);
        Field remindAt = field.get("remindAt");
        Optional<List<Instant>> instants =
                remindAt.list(MOST_STEPS, at -> at.text(Values::instant).map(Schedules::roundUp));
        if (instants.isEmpty()) {
            return steps;
        }
        if (steps.daysBefore() != null || steps.smsDaysBefore() != null) {
            remindAt.complain("replaces the steps, so it cannot go with daysBefore or smsDaysBefore");
        } else if (instants.get().isEmpty() && field.problems().isEmpty()) {
            remindAt.complain("must have at least one instant");
        }
        return new Schedule(policy, null, null, null, null, instants.get());
    }

    private static Optional<List<Integer>> days(Field field) {
        return field.list(MOST_STEPS, day -> day.number(0, MOST_DAYS));
    }

    /** The store keeps milliseconds, and rounding down would be early. */
    private static Instant roundUp(Instant instant) {
        return instant.plusNanos(999_999).truncatedTo(ChronoUnit.MILLIS);
    }
}
