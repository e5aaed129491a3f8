package dev.tickler.domain.plan;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.calendar.Step;
import dev.tickler.domain.calendar.Timetable;
import dev.tickler.domain.contract.ContactPoint;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractOwner;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Plans one renewal whose deadline is ahead: first for each recipient's address, and then for the owner. */
final class RenewalPlanner {
    private final Contract contract;
    private final ContractTerms terms;
    private final Timetable timetable;
    private final Renewal renewal;
    private final Map<String, List<Reminder>> byAddress;
    private final Instant now;

    RenewalPlanner(
            Contract contract, ContractTerms terms, Renewal renewal, Collection<Reminder> reminders, Instant now) {
        this.contract = contract;
        this.terms = terms;
        this.timetable = terms.timetable();
        this.renewal = renewal;
        this.byAddress =
                reminders.stream().collect(groupingBy(reminder -> reminder.key().address()));
        this.now = now;
    }

    /** The renewal's past and future reminders to recipients, without those that it no longer needs. */
    List<Reminder> forRecipients(CatchUpMode catchUpMode) {
        List<Step> steps = timetable.steps(renewal);
        return terms.contactPoints().stream()
                .flatMap(to -> {
                    List<Step> own = steps.stream()
                            .filter(step -> step.channels().contains(to.channel()))
                            .toList();
                    return plan(
                            to,
                            own,
                            historyOf(to.address(), false),
                            extra -> extra.correction(Step.CORRECTION)
                                    .or(() -> bouncedEmailOf(to).flatMap(extra::fallbackFor))
                                    .or(() -> extra.catchUp(catchUpMode))
                                    .or(extra::lastWaiting));
                })
                .toList();
    }

    List<Reminder> forOwner(ContractOwner owner, List<Reminder> toRecipients, boolean uncovered) {
        AddressHistory history = historyOf(owner.email(), true);
        List<Step> steps = new OwnerSteps(timetable, history, toRecipients, now).steps(owner.email(), uncovered);
        return plan(
                        new ContactPoint(Channel.EMAIL, owner.email(), true),
                        steps,
                        history,
                        extra -> extra.correction(Step.OWNER_CORRECTION).or(() -> extra.catchUp(CatchUpMode.HOLD_BACK)))
                .toList();
    }

    private Stream<Reminder> plan(
            ContactPoint to,
            List<Step> steps,
            AddressHistory history,
            Function<ExtraReminderRules, Optional<Reminder>> findExtra) {
        AddressSchedule schedule = new AddressSchedule(contract, timetable, to, steps, history);
        List<Reminder> regular = schedule.regularReminders(now);
        Optional<Reminder> extra =
                to.consented() ? findExtra.apply(new ExtraReminderRules(schedule, regular, now)) : Optional.empty();
        Optional<ReminderId> replaced = extra.map(Reminder::id);
        return Stream.concat(
                regular.stream().filter(reminder -> !replaced.equals(Optional.of(reminder.id()))), extra.stream());
    }

    /** The latest email to the person with this number, if it did not arrive and the policy allows texts. */
    private Optional<Reminder> bouncedEmailOf(ContactPoint phone) {
        if (phone.channel() != Channel.SMS || !timetable.allowsSms()) {
            return Optional.empty();
        }
        Comparator<Reminder> byTime = comparing(reminder -> reminder.plan().dueAt());
        return terms.recipients().stream()
                .filter(person -> person.consentingPhone().equals(Optional.of(phone.address())))
                .flatMap(person -> Stream.ofNullable(person.email()))
                .flatMap(email -> historyOf(email, false).used().max(byTime).stream())
                .filter(Reminder::didNotArrive)
                .max(byTime);
    }

    /** An owner who is also a recipient has a history in each role. */
    private AddressHistory historyOf(String address, boolean owner) {
        Map<Boolean, List<Reminder>> ofThisRenewal = byAddress.getOrDefault(address, List.of()).stream()
                .filter(reminder -> reminder.key().isToOwner() == owner)
                .collect(partitioningBy(reminder -> reminder.key().renewalDate().equals(renewal.date())));
        return new AddressHistory(
                renewal,
                requireNonNull(ofThisRenewal.get(true)),
                requireNonNull(ofThisRenewal.get(false)).stream()
                        .filter(reminder -> !reminder.plan().renewal().isClosed(now)
                                && !terms.renewals().includes(reminder.key().renewalDate()))
                        .toList());
    }
}
