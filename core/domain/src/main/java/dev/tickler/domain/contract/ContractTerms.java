package dev.tickler.domain.contract;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.calendar.RenewalDates;
import dev.tickler.domain.calendar.ScheduleOverrides;
import dev.tickler.domain.calendar.Timetable;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A contract's terms, as its latest event gave them.
 *
 * @param renewalDate the date that later renewals are counted from
 * @param schedule what the event asked for
 * @param policy the policy that the schedule names, as it was last configured
 */
public record ContractTerms(
        String customer,
        LocalDate renewalDate,
        int noticeDays,
        @Nullable Period renewsEvery,
        ZoneId timeZone,
        Locale locale,
        @Nullable Money price,
        List<Recipient> recipients,
        @Nullable ContractOwner owner,
        ScheduleOverrides schedule,
        Policy policy,
        Map<String, String> fields) {

    public RenewalDates renewals() {
        return new RenewalDates(renewalDate, noticeDays, renewsEvery, timeZone);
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
                Stream.ofNullable(owner).map(ContractOwner::email));
    }

    /**
     * The recipients' addresses, each once. A number without consent is included only if the recipient has no email
     * address, so that its skipped reminders show why nothing was sent.
     */
    public Collection<ContactPoint> contactPoints() {
        Map<String, ContactPoint> points = new LinkedHashMap<>();
        for (Recipient person : recipients) {
            if (person.email() != null) {
                points.put(person.email(), new ContactPoint(Channel.EMAIL, person.email(), true));
            }
            if (person.phone() != null && (person.smsConsent() || person.email() == null)) {
                points.merge(
                        person.phone(),
                        new ContactPoint(Channel.SMS, person.phone(), person.smsConsent()),
                        (first, second) -> first.consented() ? first : second);
            }
        }
        return points.values();
    }

    /** How many reminders the steps give the recipients for one renewal, at most. */
    public int remindersPerRenewal() {
        Timetable timetable = timetable();
        Policy steps = timetable.policy();
        return contactPoints().stream()
                .mapToInt(to -> timetable.isExact()
                        ? timetable.remindAt().size()
                        : (to.channel() == Channel.SMS ? steps.smsDaysBefore() : steps.daysBefore()).size())
                .sum();
    }

    /** Whether messages go to the address, as the owner's or as a recipient's. */
    public boolean writesTo(String address, boolean asOwner) {
        return asOwner
                ? owner != null && owner.email().equals(address)
                : contactPoints().stream()
                        .anyMatch(point -> point.consented() && point.address().equals(address));
    }

    public ContractTerms under(Policy newPolicy) {
        return with(recipients, owner, newPolicy);
    }

    /** Applies the function to every email address, the owner's too. */
    public ContractTerms withEmails(UnaryOperator<String> rewrite) {
        List<Recipient> rewritten = recipients.stream()
                .map(person -> person.email() == null
                        ? person
                        : new Recipient(
                                person.name(), rewrite.apply(person.email()), person.phone(), person.smsConsent()))
                .toList();
        return with(
                rewritten,
                owner == null ? null : new ContractOwner(owner.name(), rewrite.apply(owner.email())),
                policy);
    }

    private ContractTerms with(List<Recipient> newRecipients, @Nullable ContractOwner newOwner, Policy newPolicy) {
        return new ContractTerms(
                customer,
                renewalDate,
                noticeDays,
                renewsEvery,
                timeZone,
                locale,
                price,
                newRecipients,
                newOwner,
                schedule,
                newPolicy,
                fields);
    }
}
