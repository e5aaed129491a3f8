package dev.tickler.domain.plan;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.RenewalStop;
import dev.tickler.domain.coverage.CoverageRules;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.PlanningConditions;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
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
 * Computes the reminders that a contract should have. Planning is idempotent, so it is done after every change to the
 * contract or its reminders, and whenever the workflow wakes.
 */
public final class Planner {
    private final Contract contract;
    private final PlanningConditions conditions;
    private final CatchUpMode catchUpMode;
    private final Instant now;
    private final Map<ReminderId, Reminder> byId = new LinkedHashMap<>();
    private final Set<ReminderId> wanted = new HashSet<>();

    /** Set when a newly planned reminder changes state at once, which can change what else is owed. */
    private boolean needsAnotherPass;

    private Planner(Contract contract, PlanningConditions conditions, CatchUpMode catchUpMode, Instant now) {
        this.contract = contract;
        this.conditions = conditions;
        this.catchUpMode = catchUpMode;
        this.now = now;
    }

    /** Returns all of the contract's reminders, past and future. None is ever removed. */
    public static List<Reminder> plan(
            Contract contract,
            Collection<Reminder> reminders,
            PlanningConditions conditions,
            CatchUpMode catchUpMode,
            Instant now) {
        Planner planner = new Planner(contract, conditions, catchUpMode, now);
        List<Reminder> planned = planner.plan(reminders);
        return planner.needsAnotherPass ? new Planner(contract, conditions, catchUpMode, now).plan(planned) : planned;
    }

    /** What would be sent for the next few renewals of a contract that arrived at that time, renewal by renewal. */
    public static Stream<Reminder> forecast(Contract contract, CatchUpMode catchUpMode, Instant asOf, int renewals) {
        return contract.termsInForce().stream()
                .flatMap(terms -> terms.renewals()
                        .upcoming(asOf)
                        .limit(renewals)
                        .flatMap(renewal -> {
                            Planner planner =
                                    new Planner(contract, PlanningConditions.NORMAL, catchUpMode.onArrival(), asOf);
                            planner.planRenewal(terms, renewal);
                            return planner.byId.values().stream()
                                    .filter(reminder -> reminder.is(ReminderState.SCHEDULED));
                        }));
    }

    private List<Reminder> plan(Collection<Reminder> reminders) {
        reminders.forEach(known -> put(conditions.applyTo(ReminderErasure.restore(known, contract), now)));
        contract.termsInForce().ifPresent(terms -> {
            for (Renewal renewal : terms.timetable().renewalsToPlan(now)) {
                if (contract.stopOf(renewal.date()).isEmpty()) {
                    planRenewal(terms, renewal);
                }
            }
        });
        byId.replaceAll((id, reminder) -> wanted.contains(id) ? reminder : withdraw(reminder));
        DeadLetterRules.toClose(byId.values()).forEach(superseded -> put(superseded.skip(Reason.SUPERSEDED)));
        for (Reminder lost : DeadLetterRules.toOpen(byId.values())) {
            put(lost.deadLetter(new DeadLetter(Reason.UNDELIVERABLE, now)));
            needsAnotherPass = true;
        }
        return List.copyOf(byId.values());
    }

    private void planRenewal(ContractTerms terms, Renewal renewal) {
        RenewalPlanner planner = new RenewalPlanner(contract, terms, renewal, byId.values(), now);
        List<Reminder> toRecipients = want(planner.forRecipients(catchUpMode));
        if (terms.owner() != null) {
            // A pause also holds back the owner's email, so the owner is not told about a pause.
            boolean uncovered = new CoverageRules(contract, byId.values(), conditions, now)
                    .whyUncovered(renewal)
                    .filter(reason -> reason != UncoveredReason.HELD)
                    .isPresent();
            want(planner.forOwner(terms.owner(), toRecipients, uncovered));
        }
    }

    private List<Reminder> want(List<Reminder> planned) {
        List<Reminder> reminders = planned.stream()
                .map(reminder -> conditions.applyTo(reminder, now))
                .toList();
        needsAnotherPass |= !reminders.equals(planned);
        for (Reminder reminder : reminders) {
            wanted.add(reminder.id());
            put(reminder);
        }
        return reminders;
    }

    private void put(Reminder reminder) {
        byId.put(reminder.id(), reminder);
    }

    private Reminder withdraw(Reminder reminder) {
        Optional<ContractTerms> terms = contract.termsInForce();
        if (reminder.isWithdrawn()) {
            return wasSkippedAsPassedAndThenRemoved(reminder) ? reminder.withdraw(Reason.CHANGED) : reminder;
        }
        if (terms.isEmpty()) {
            return reminder.withdraw(contract.cancelled() ? Reason.CANCELLED : Reason.ERASED);
        }
        Optional<RenewalStop> stop = contract.stopOf(reminder.key().renewalDate());
        if (stop.isPresent()) {
            return reminder.withdraw(stop.get().reason());
        }
        // The end of a deadline does not withdraw a reminder. One that is unsent by then must become a dead letter.
        if (reminder.plan().renewal().isClosed(now)) {
            return reminder;
        }
        // A new date does not fix what made a message fail, so its dead letter stays open while the address is in use.
        return reminder.is(ReminderState.DEAD_LETTERED)
                        && terms.get()
                                .writesTo(
                                        reminder.key().address(), reminder.key().isToOwner())
                ? reminder.with(reminder.plan().withWithdrawn(Reason.CHANGED))
                : reminder.withdraw(Reason.CHANGED);
    }

    /** If such a step is added again, it counts as a new change and can get a catch-up. */
    private boolean wasSkippedAsPassedAndThenRemoved(Reminder unwanted) {
        return unwanted.is(ReminderState.SKIPPED, Reason.PASSED)
                && contract.termsInForce().isPresent()
                && contract.stopOf(unwanted.key().renewalDate()).isEmpty()
                && !unwanted.plan().renewal().isClosed(now);
    }
}
