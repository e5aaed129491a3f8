package dev.tickler.intake.imports;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.coverage.CoverageForecast;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Reminder;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Counts contracts, their coverage, and the messages that they have due in the days ahead. */
public final class ImportForecast {
    public static final int DAYS = 30;

    private final Instant now;
    private final ZoneId zone;
    private final CatchUpMode catchUpMode;
    private final Map<Contract.Standing, Integer> contracts = new EnumMap<>(Contract.Standing.class);
    private final Map<Channel, int[]> messages = new EnumMap<>(Channel.class);
    private final CoverageCounts coverage = new CoverageCounts();

    /** Days are counted in the given zone. */
    public ImportForecast(Instant now, ZoneId zone, CatchUpMode catchUpMode) {
        this.now = now;
        this.zone = zone;
        this.catchUpMode = catchUpMode;
    }

    void add(Contract contract) {
        contracts.merge(contract.standing(now), 1, Integer::sum);
        // A reminder never falls before the previous renewal, so one renewal beyond the last day is enough.
        long renewals = 1
                + contract.termsInForce().stream()
                        .flatMap(terms -> terms.renewals()
                                .upcoming(now)
                                .takeWhile(renewal -> !renewal.deadline().isAfter(day(DAYS))))
                        .count();
        List<Reminder> reminders =
                Planner.forecast(contract, catchUpMode, now, (int) renewals).toList();
        CoverageForecast.ofCurrentRenewal(contract, reminders, now)
                .ifPresent(current -> coverage.add(current.coverage(), current.reason()));
        reminders.forEach(reminder -> {
            long day = ChronoUnit.DAYS.between(
                    day(1), LocalDate.ofInstant(reminder.plan().dueAt(), zone));
            if (day < DAYS) {
                messages.computeIfAbsent(reminder.key().channel(), channel -> new int[DAYS])[(int) Math.max(0, day)]++;
            }
        });
    }

    public int contracts(Contract.Standing standing) {
        return contracts.getOrDefault(standing, 0);
    }

    public CoverageCounts coverage() {
        return coverage;
    }

    /** Counts the messages that are due from now to the end of that day. */
    public int messages(Channel channel, int lastDay) {
        return Arrays.stream(messages.getOrDefault(channel, new int[DAYS]), 0, lastDay)
                .sum();
    }

    /** Day 1 is today. */
    public LocalDate day(int number) {
        return LocalDate.ofInstant(now, zone).plusDays(number - 1);
    }

    public ZoneId zone() {
        return zone;
    }
}
