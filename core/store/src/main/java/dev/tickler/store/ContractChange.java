package dev.tickler.store;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.coverage.CoverageRules;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.PlanningConditions;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A contract as a transaction found it, and as it is to be stored. */
record ContractChange(ContractWithReminders before, ContractWithReminders after) {
    static ContractChange unchanged(ContractWithReminders stored) {
        return new ContractChange(stored, stored);
    }

    static ContractChange edited(ContractWithReminders before, Contract contract) {
        return new ContractChange(before, new ContractWithReminders(contract, before.reminders(), before.renewals()));
    }

    /** A new contract, which is treated as having had no terms before. */
    static ContractChange added(Contract contract) {
        return edited(new ContractWithReminders(contract.erase(), List.of(), List.of()), contract);
    }

    /** Runs the planner and the coverage rules on the edited contract. */
    ContractChange planned(PlanningConditions conditions, CatchUpMode catchUpMode, Instant now) {
        Contract contract = after.contract();
        boolean arrives = before.contract().terms() == null;
        List<Reminder> reminders = Planner.plan(
                contract, after.reminders(), conditions, arrives ? catchUpMode.onArrival() : catchUpMode, now);
        List<RenewalStatus> renewals =
                new CoverageRules(contract, reminders, conditions, now).statuses(after.renewals());
        return new ContractChange(before, new ContractWithReminders(contract, reminders, renewals));
    }

    boolean changesAnything() {
        return !changes().isEmpty() || !after.renewals().equals(before.renewals());
    }

    List<ReminderChange> changes() {
        Map<ReminderId, Reminder> known =
                before.reminders().stream().collect(toMap(Reminder::id, reminder -> reminder));
        return after.reminders().stream()
                .map(reminder -> new ReminderChange(known.get(reminder.id()), reminder))
                .filter(ReminderChange::happened)
                .toList();
    }

    Stream<RenewalStatus> changedRenewals() {
        return after.renewals().stream().filter(not(new HashSet<>(before.renewals())::contains));
    }

    Stream<RenewalStatus> removedRenewals() {
        Set<LocalDate> kept =
                after.renewals().stream().map(status -> status.renewal().date()).collect(toSet());
        return before.renewals().stream()
                .filter(status -> !kept.contains(status.renewal().date()));
    }

    /** The message for the contract's workflow. Empty if the change does not affect the workflow. */
    Optional<OutboxMessage> outboxMessage(Instant now) {
        if (after.hasSameTasksAs(before, now)) {
            return Optional.empty();
        }
        return after.outboxMessage(now)
                .or(() -> before.outboxMessage(now)
                        .map(last -> OutboxMessage.renewalEnded(last.contract(), last.neededAt())));
    }
}
