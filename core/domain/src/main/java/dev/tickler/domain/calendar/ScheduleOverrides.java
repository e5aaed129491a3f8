package dev.tickler.domain.calendar;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.LocalTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An event's timing: the policy that it names, and the values that override that policy.
 *
 * @param policy null for whichever policy the tenant has as its default
 * @param remindAt exact instants that replace the policy's steps; empty for none
 */
public record ScheduleOverrides(
        @Nullable String policy,
        @Nullable List<Integer> daysBefore,
        @Nullable List<Integer> smsDaysBefore,
        @Nullable LocalTime sendAt,
        @Nullable Boolean businessDays,
        List<Instant> remindAt) {

    public static ScheduleOverrides following(@Nullable String policy) {
        return new ScheduleOverrides(policy, null, null, null, null, List.of());
    }

    public Policy over(Policy base) {
        return new Policy(
                requireNonNullElse(daysBefore, base.daysBefore()),
                requireNonNullElse(smsDaysBefore, base.smsDaysBefore()),
                requireNonNullElse(sendAt, base.sendAt()),
                requireNonNullElse(businessDays, base.businessDays()),
                base.holidays(),
                base.escalateDaysBefore());
    }
}
