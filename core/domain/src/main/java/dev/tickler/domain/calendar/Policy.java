package dev.tickler.domain.calendar;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * When to remind, in days before the deadline.
 *
 * @param daysBefore the steps that send an email
 * @param smsDaysBefore the steps that send an SMS
 * @param businessDays whether a step on a weekend or holiday moves to the business day before
 * @param escalateDaysBefore when the owner hears that nobody has acknowledged; null for never
 */
public record Policy(
        List<Integer> daysBefore,
        List<Integer> smsDaysBefore,
        LocalTime sendAt,
        boolean businessDays,
        List<LocalDate> holidays,
        @Nullable Integer escalateDaysBefore) {

    public static final String DEFAULT_NAME = "default";
    public static final Policy DEFAULT =
            new Policy(List.of(90, 60, 30, 7, 1), List.of(7, 1), LocalTime.of(9, 0), true, List.of(), 7);

    public Policy withHolidays(List<LocalDate> days) {
        return new Policy(daysBefore, smsDaysBefore, sendAt, businessDays, days, escalateDaysBefore);
    }

    public Policy escalatingAt(@Nullable Integer days) {
        return new Policy(daysBefore, smsDaysBefore, sendAt, businessDays, holidays, days);
    }

    boolean sendsOn(LocalDate day) {
        boolean weekend = day.getDayOfWeek() == DayOfWeek.SATURDAY || day.getDayOfWeek() == DayOfWeek.SUNDAY;
        return !businessDays || !(weekend || holidays.contains(day));
    }

    LocalDate sendDayOnOrBefore(LocalDate day) {
        LocalDate sendDay = day;
        while (!sendsOn(sendDay)) {
            sendDay = sendDay.minusDays(1);
        }
        return sendDay;
    }
}
