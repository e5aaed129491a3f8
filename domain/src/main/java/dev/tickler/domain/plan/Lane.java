package dev.tickler.domain.plan;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.calendar.Step;
import dev.tickler.domain.calendar.Timetable;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.Plan;
import dev.tickler.domain.reminder.Reason;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Slot;
import dev.tickler.domain.reminder.State;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one renewal that go to one address.
 *
 * @param barred why nothing can go to the address; null if it can
 */
record Lane(
        Contract contract,
        Timetable timetable,
        Renewal renewal,
        Address address,
        List<Step> steps,
        @Nullable Reason barred) {
    /** A catch-up this close before a regular step would only be noise. */
    private static final Duration CATCH_UP_GAP = Duration.ofDays(3);

    /** An owner who is also a recipient has two lanes. */
    record Address(Channel channel, String value, boolean owner) {
        static Address of(Slot slot) {
            return new Address(slot.channel(), slot.address(), slot.isEscalation());
        }
    }

    static Collection<Lane> allOf(Contract contract, Terms terms, Renewal renewal) {
        Timetable timetable = terms.timetable();
        List<Step> steps = timetable.steps(renewal);
        Map<Address, Lane> lanes = new LinkedHashMap<>();
        BiConsumer<Address, @Nullable Reason> add = (address, barred) -> {
            List<Step> own = address.owner()
                    ? timetable.escalation(renewal).stream().toList()
                    : steps.stream()
                            .filter(step -> step.channels().contains(address.channel()))
                            .toList();
            // An address that is listed twice is written to once, and may be if either entry consents.
            lanes.merge(
                    address,
                    new Lane(contract, timetable, renewal, address, own, barred),
                    (a, b) -> a.barred() == null ? a : b);
        };
        for (Recipient recipient : terms.recipients()) {
            if (recipient.email() != null) {
                add.accept(new Address(Channel.EMAIL, recipient.email(), false), null);
            }
            // Without consent a number is left out, unless it is all there is: then the skips show why nothing went.
            if (recipient.phone() != null && (recipient.smsConsent() || recipient.email() == null)) {
                add.accept(
                        new Address(Channel.SMS, recipient.phone(), false),
                        recipient.smsConsent() ? null : Reason.NO_CONSENT);
            }
        }
        if (terms.owner() != null) {
            add.accept(new Address(Channel.EMAIL, terms.owner().email(), true), null);
        }
        return lanes.values();
    }

    /** One reminder for each step, given those that the address already has for this renewal. */
    List<Reminder> plan(List<Reminder> existing, Planner.PassedSteps passedSteps, Instant now) {
        Map<String, Reminder> byStep =
                existing.stream().collect(toMap(reminder -> reminder.slot().step(), reminder -> reminder));
        List<Reminder> planned = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            Plan plan = planOf(i);
            Reminder known = byStep.get(steps.get(i).id());
            Reminder reminder = known == null ? Reminder.planned(slotOf(steps.get(i)), plan) : known;
            if (barred != null || renewal.isClosed(steps.get(i).at())) {
                planned.add(reminder.withdraw(requireNonNullElse(barred, Reason.AFTER_DEADLINE)));
            } else if (known != null && keepsItsTime(known, plan)) {
                planned.add(Replan.refresh(known, plan));
            } else if (repeatsADay(plan, existing)) {
                planned.add(passedOver(reminder.with(plan)));
            } else if (!plan.stepAt().isBefore(now)) {
                planned.add(reminder.with(plan).schedule(plan.dueAt(), null));
            } else {
                boolean wasWaiting = known != null && known.is(State.SCHEDULED);
                boolean owed = wasWaiting
                        || (passedSteps == Planner.PassedSteps.CATCH_UP
                                && !address.owner()
                                && hasHadNothing(existing, now));
                planned.add(afterItsTime(reminder.with(plan), owed, now));
            }
        }
        return planned;
    }

    /** Whether it is past planning, or was planned for this very time and what was decided then still stands. */
    private static boolean keepsItsTime(Reminder known, Plan plan) {
        boolean sameTime = known.plan().stepAt().equals(plan.stepAt());
        if (known.deadLetter() != null) {
            return true;
        }
        if (known.is(State.SCHEDULED) || known.is(State.SKIPPED, Reason.PASSED)) {
            return sameTime;
        }
        return !known.isWithdrawn();
    }

    /** A changed policy can put a new step on a day on which the address has been written to already. */
    private boolean repeatsADay(Plan plan, List<Reminder> existing) {
        return !timetable.isExact()
                && existing.stream()
                        .flatMap(reminder -> reminder.attempts().stream())
                        .anyMatch(attempt -> attempt.mayHaveArrived()
                                && renewal.dayOf(attempt.startedAt()).equals(renewal.dayOf(plan.stepAt())));
    }

    /** Nothing has gone, and nothing that is overdue or a catch-up already is about to. */
    private boolean hasHadNothing(List<Reminder> existing, Instant now) {
        Set<String> current = steps.stream().map(Step::id).collect(toSet());
        return existing.stream()
                .noneMatch(reminder -> reminder.attempts().stream().anyMatch(Attempt::mayHaveArrived)
                        || (reminder.is(State.SCHEDULED)
                                && current.contains(reminder.slot().step())
                                && reminder.plan().stepAt().isBefore(now)));
    }

    /** Of the steps that have passed, only the latest can still go, and only if the next is not close behind. */
    private Reminder afterItsTime(Reminder reminder, boolean owed, Instant now) {
        Instant at = address.channel().earliest(timetable.nextSendTime(renewal, now), renewal.zone());
        Instant next = reminder.plan().supersededAt();
        if (!owed || (next != null && next.isBefore(at.plus(CATCH_UP_GAP)))) {
            return passedOver(reminder);
        }
        return reminder.with(reminder.plan().withDueAt(at)).schedule(at, Reason.CATCH_UP);
    }

    private static Reminder passedOver(Reminder reminder) {
        return reminder.withdraw(Reason.PASSED).skip(Reason.PASSED);
    }

    private Plan planOf(int index) {
        Instant at = timeOf(steps.get(index));
        Instant next = index + 1 < steps.size() ? timeOf(steps.get(index + 1)) : null;
        return new Plan(
                contract.eventId(), renewal, at, at, next == null || renewal.isClosed(next) ? null : next, null);
    }

    private Instant timeOf(Step step) {
        return address.channel().earliest(step.at(), renewal.zone());
    }

    private Slot slotOf(Step step) {
        return new Slot(contract.key(), renewal.date(), step.id(), address.channel(), address.value());
    }
}
