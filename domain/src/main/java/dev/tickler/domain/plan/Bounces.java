package dev.tickler.domain.plan;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.reminder.Plan;
import dev.tickler.domain.reminder.Reason;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Slot;
import dev.tickler.domain.reminder.State;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What follows when a message does not arrive: an SMS in place of an email, and failing that a dead letter. */
final class Bounces {
    private Bounces() {}

    /** A fallback has the key that an SMS for that step would have had, so there can only ever be one. */
    static List<Reminder> fallbacks(
            Terms terms, Map<Slot, Reminder> ledger, Set<Slot> wanted, Renewal renewal, String eventId, Instant now) {
        Instant at = Channel.SMS.earliest(now, renewal.zone());
        Plan plan = new Plan(eventId, renewal, at, at, null, null);
        return wanted.stream()
                .filter(slot -> slot.channel() == Channel.EMAIL
                        && !slot.isEscalation()
                        && slot.renewalDate().equals(renewal.date()))
                .filter(slot -> didNotArrive(requireNonNull(ledger.get(slot))))
                .flatMap(email -> terms.recipients().stream()
                        .filter(recipient -> recipient.has(email.address()))
                        .flatMap(recipient -> recipient.consentingPhone().stream())
                        .map(phone ->
                                new Slot(email.contract(), email.renewalDate(), email.step(), Channel.SMS, phone)))
                .filter(sms -> !wanted.contains(sms))
                .map(sms -> {
                    Reminder known = ledger.get(sms);
                    return known == null
                            ? Reminder.planned(sms, plan).schedule(at, Reason.FALLBACK)
                            : Replan.refresh(
                                    known,
                                    new Plan(eventId, renewal, known.plan().stepAt(), at, null, null));
                })
                .toList();
    }

    /** For each step that has run its course without reaching anyone, the last reminder that bounced. */
    static List<Reminder> reachedNobody(Collection<Reminder> ledger) {
        if (ledger.stream().noneMatch(Bounces::didNotArrive)) {
            return List.of();
        }
        return ledger.stream()
                .collect(groupingBy(reminder ->
                        List.of(reminder.slot().renewalDate(), reminder.slot().step())))
                .values()
                .stream()
                .filter(step -> step.stream().allMatch(Bounces::cameToNothing))
                .flatMap(step -> step.stream()
                        .filter(reminder ->
                                didNotArrive(reminder) && reminder.plan().withdrawn() == null)
                        .max(comparing((Reminder reminder) -> reminder.plan().dueAt())
                                .thenComparing(reminder -> reminder.id().value()))
                        .stream())
                .toList();
    }

    private static boolean didNotArrive(Reminder reminder) {
        return reminder.is(State.BOUNCED) || reminder.is(State.SKIPPED, Reason.ADDRESS_BOUNCED);
    }

    /** A discarded dead letter shows that a person has dealt with the step. */
    private static boolean cameToNothing(Reminder reminder) {
        return reminder.is(State.BOUNCED)
                || (reminder.is(State.SKIPPED) && !reminder.is(State.SKIPPED, Reason.DISCARDED));
    }
}
