package dev.tickler.starter.console;

import dev.tickler.store.ReminderStats;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The reminders of the coming days as stacked bars, which the page draws in units of reminders.
 *
 * @param top the top of the scale, which is even so that the middle is a whole number too
 */
public record ReminderChart(List<ReminderStats.Day> days, long top, long emails, long texts) {
    static ReminderChart of(List<ReminderStats.Day> days) {
        long peak =
                days.stream().mapToLong(day -> day.email() + day.sms()).max().orElse(0);
        long step = 2;
        while (step * 20 <= peak) {
            step *= 10;
        }
        return new ReminderChart(
                days,
                Math.max(1, Math.ceilDiv(peak, step)) * step,
                days.stream().mapToLong(ReminderStats.Day::email).sum(),
                days.stream().mapToLong(ReminderStats.Day::sms).sum());
    }

    public LocalDate lastDate() {
        return days.getLast().date();
    }

    /** Four dates, evenly spread from the first to the last. */
    public List<LocalDate> ticks() {
        return IntStream.rangeClosed(0, 3)
                .mapToObj(n -> days.get(n * (days.size() - 1) / 3).date())
                .toList();
    }
}
