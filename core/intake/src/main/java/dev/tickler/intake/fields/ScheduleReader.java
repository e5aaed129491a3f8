package dev.tickler.intake.fields;

import dev.tickler.domain.calendar.ScheduleOverrides;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the timing fields that an event's {@code schedule} and a configured policy have in common. */
public final class ScheduleReader {
    public static final int MAX_DAYS = 3650;

    private static final int MAX_STEPS = 50;

    private ScheduleReader() {}

    public static ScheduleOverrides steps(JsonField field, @Nullable String policy) {
        return new ScheduleOverrides(
                policy,
                days(field.get("daysBefore")).orElse(null),
                days(field.get("smsDaysBefore")).orElse(null),
                field.get("sendAt").text(ValueParsers::timeOfDay).orElse(null),
                field.get("businessDays").flag().orElse(null),
                List.of());
    }

    public static ScheduleOverrides stepsOrInstants(JsonField field, @Nullable String policy) {
        ScheduleOverrides steps = steps(field, policy);
        JsonField remindAt = field.get("remindAt");
        Optional<List<Instant>> instants =
                remindAt.list(MAX_STEPS, at -> at.text(ValueParsers::instant).map(ScheduleReader::roundUp));
        if (instants.isEmpty()) {
            return steps;
        }
        if (steps.daysBefore() != null || steps.smsDaysBefore() != null) {
            remindAt.addProblem("replaces the steps, so it cannot go with daysBefore or smsDaysBefore");
        } else if (instants.get().isEmpty() && field.problems().isEmpty()) {
            remindAt.addProblem("must have at least one instant");
        }
        return new ScheduleOverrides(policy, null, null, null, null, instants.get());
    }

    private static Optional<List<Integer>> days(JsonField field) {
        return field.list(MAX_STEPS, day -> day.number(0, MAX_DAYS));
    }

    /** The store keeps milliseconds, and rounding down would send early. */
    private static Instant roundUp(Instant instant) {
        return instant.plusNanos(999_999).truncatedTo(ChronoUnit.MILLIS);
    }
}
