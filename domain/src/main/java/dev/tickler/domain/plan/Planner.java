package dev.tickler.domain.plan;

import static java.util.stream.Collectors.groupingBy;

import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.Stop;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.Reason;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Slot;
import dev.tickler.domain.reminder.State;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Works out what a contract's ledger should hold. Planning again with the same facts changes nothing, so it is done
 * after every event and whenever the workflow wakes.
 */
public final class Planner {
    /** What to do for an address that has had nothing although steps have passed. */
    public enum PassedSteps {
        CATCH_UP,
        SKIP;

        public static PassedSteps of(boolean catchUp) {
            return catchUp ? CATCH_UP : SKIP;
        }
    }

    private final Contract contract;
    private final Instant now;
    private final PassedSteps passedSteps;
    private final Map<Slot, Reminder> ledger = new LinkedHashMap<>();
    private final Set<Slot> wanted = new HashSet<>();

    private Planner(Contract contract, Collection<Reminder> reminders, PassedSteps passedSteps, Instant now) {
        this.contract = contract;
        this.now = now;
        this.passedSteps = passedSteps;
        for (Reminder known : reminders) {
            Reminder reminder = Erasing.restore(known, contract);
            ledger.put(reminder.slot(), reminder);
        }
    }

    /** Every reminder that the contract has had or is to have. None is ever removed. */
    public static List<Reminder> plan(
            Contract contract, Collection<Reminder> reminders, PassedSteps passedSteps, Instant now) {
        return new Planner(contract, reminders, passedSteps, now).plan();
    }

    /** What would be sent for the next few renewals of a contract that arrived at that time, renewal by renewal. */
    public static Stream<Reminder> forecast(Contract contract, PassedSteps passedSteps, Instant asOf, int renewals) {
        return contract.termsInForce().stream()
                .flatMap(terms -> terms.renewals()
                        .upcoming(asOf)
                        .limit(renewals)
                        .flatMap(renewal -> {
                            Planner planner = new Planner(contract, List.of(), passedSteps, asOf);
                            planner.planRenewal(terms, renewal);
                            return planner.ledger.values().stream().filter(reminder -> reminder.is(State.SCHEDULED));
                        }));
    }

    private List<Reminder> plan() {
        contract.termsInForce().ifPresent(terms -> {
            for (Renewal renewal : terms.timetable().renewalsInPlay(now)) {
                if (contract.stopOf(renewal.date()).isEmpty()) {
                    planRenewal(terms, renewal);
                }
            }
        });
        ledger.replaceAll((slot, reminder) -> wanted.contains(slot) ? reminder : withdraw(reminder));
        Bounces.reachedNobody(ledger.values())
                .forEach(lost -> ledger.put(lost.slot(), lost.deadLetter(new DeadLetter(Reason.UNDELIVERABLE, now))));
        return List.copyOf(ledger.values());
    }

    private void planRenewal(Terms terms, Renewal renewal) {
        Map<Lane.Address, List<Reminder>> byAddress = ledger.values().stream()
                .filter(reminder -> reminder.slot().renewalDate().equals(renewal.date()))
                .collect(groupingBy(reminder -> Lane.Address.of(reminder.slot())));
        for (Lane lane : Lane.allOf(contract, terms, renewal)) {
            lane.plan(byAddress.getOrDefault(lane.address(), List.of()), passedSteps, now)
                    .forEach(this::want);
        }
        Bounces.fallbacks(terms, ledger, wanted, renewal, contract.eventId(), now)
                .forEach(this::want);
    }

    private void want(Reminder reminder) {
        wanted.add(reminder.slot());
        ledger.put(reminder.slot(), reminder);
    }

    private Reminder withdraw(Reminder reminder) {
        if (reminder.isWithdrawn()) {
            return reminder;
        }
        if (contract.termsInForce().isEmpty()) {
            return reminder.withdraw(contract.cancelled() ? Reason.CANCELLED : Reason.ERASED);
        }
        Optional<Stop> stop = contract.stopOf(reminder.slot().renewalDate());
        if (stop.isPresent()) {
            return reminder.withdraw(stop.get().reason());
        }
        // A deadline that ends is no change of mind: what is unsent by then must become a dead letter.
        return reminder.plan().renewal().isClosed(now) ? reminder : reminder.withdraw(Reason.CHANGED);
    }
}
