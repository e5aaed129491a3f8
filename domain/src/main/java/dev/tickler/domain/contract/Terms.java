package dev.tickler.domain.contract;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.calendar.Renewals;
import dev.tickler.domain.calendar.Schedule;
import dev.tickler.domain.calendar.Timetable;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a contract looks like, by its latest event.
 *
 * @param renewalDate the date that later renewals are counted from
 * @param schedule what the event asked for
 * @param policy the policy that the schedule names, as it was last configured
 */
public record Terms(
        String customer,
        LocalDate renewalDate,
        int noticeDays,
        @Nullable Period renewsEvery,
        ZoneId timeZone,
        Locale locale,
        @Nullable Money price,
        List<Recipient> recipients,
        @Nullable Owner owner,
        Schedule schedule,
        Policy policy,
        Map<String, String> fields) {

    public Renewals renewals() {
        return new Renewals(renewalDate, noticeDays, renewsEvery, timeZone);
    }

    public Timetable timetable() {
        return new Timetable(renewals(), schedule.over(policy), schedule.remindAt());
    }

    /** Every email address and phone number, the owner's too. */
    public Stream<String> addresses() {
        return Stream.concat(
                recipients.stream()
                        .flatMap(person ->
                                Stream.concat(Stream.ofNullable(person.email()), Stream.ofNullable(person.phone()))),
                Stream.ofNullable(owner).map(Owner::email));
    }

    public Terms under(Policy newPolicy) {
        return new Terms(
                customer,
                renewalDate,
                noticeDays,
                renewsEvery,
                timeZone,
                locale,
                price,
                recipients,
                owner,
                schedule,
                newPolicy,
                fields);
    }
}
