package dev.tickler.store;

import static java.util.stream.Collectors.groupingBy;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.reminder.PlanningConditions;
import dev.tickler.domain.reminder.Reminder;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.StreamSupport;
import org.springframework.stereotype.Component;

/**
 * Applies the planner and the coverage rules to contracts, and stores the result. Every transaction that changes a
 * contract or a reminder ends with this, while it holds the contract's lock.
 */
@Component
final class PlanWriter {
    private static final int MIN_PARALLEL_BATCH = 100;

    private final ContractRepository contracts;
    private final ReminderRepository reminders;
    private final RenewalRepository renewals;
    private final ConditionsReader conditions;
    private final ReminderChangeHandler changeHandler;
    private final Outbox outbox;
    private final InstantSource clock;

    PlanWriter(
            ContractRepository contracts,
            ReminderRepository reminders,
            RenewalRepository renewals,
            ConditionsReader conditions,
            ReminderChangeHandler changeHandler,
            Outbox outbox,
            InstantSource clock) {
        this.contracts = contracts;
        this.reminders = reminders;
        this.renewals = renewals;
        this.conditions = conditions;
        this.changeHandler = changeHandler;
        this.outbox = outbox;
        this.clock = clock;
    }

    Optional<ContractWithReminders> find(ContractKey key) {
        return withDetails(contracts.findAll(List.of(key))).stream().findFirst();
    }

    List<ContractWithReminders> lock(Collection<ContractKey> keys) {
        return withDetails(contracts.lock(keys));
    }

    private List<ContractWithReminders> withDetails(List<Contract> found) {
        if (found.isEmpty()) {
            return List.of();
        }
        List<ContractKey> keys = found.stream().map(Contract::key).toList();
        Map<ContractKey, List<Reminder>> theirReminders = reminders.ofAll(keys).stream()
                .collect(groupingBy(reminder -> reminder.key().contract()));
        Map<ContractKey, List<RenewalStatus>> theirRenewals =
                renewals.of(keys).stream().collect(groupingBy(RenewalStatus::contract));
        return found.stream()
                .map(contract -> new ContractWithReminders(
                        contract,
                        theirReminders.getOrDefault(contract.key(), List.of()),
                        theirRenewals.getOrDefault(contract.key(), List.of())))
                .toList();
    }

    /** Plans contracts again that have not been edited themselves. */
    void replan(Collection<ContractKey> keys, CatchUpMode catchUpMode) {
        if (!keys.isEmpty()) {
            apply(lock(keys).stream().map(ContractChange::unchanged).toList(), catchUpMode);
        }
    }

    /** Plans edited contracts, stores the result and adds outbox messages for the workflows that it affects. */
    void apply(List<ContractChange> edits, CatchUpMode catchUpMode) {
        List<ContractChange> contractChanges = plan(edits, catchUpMode);
        save(contractChanges);
        Instant now = clock.instant();
        outbox.add(contractChanges.stream()
                .flatMap(change -> change.outboxMessage(now).stream())
                .toList());
    }

    List<ContractChange> plan(List<ContractChange> edits, CatchUpMode catchUpMode) {
        Instant now = clock.instant();
        Function<Contract, PlanningConditions> conditionsOf = conditions.read(
                edits.stream().map(edit -> edit.after().contract()).toList());
        return StreamSupport.stream(edits.spliterator(), edits.size() >= MIN_PARALLEL_BATCH)
                .map(edit -> edit.planned(conditionsOf.apply(edit.after().contract()), catchUpMode, now))
                .toList();
    }

    void save(List<ContractChange> contractChanges) {
        List<ReminderChange> changes = contractChanges.stream()
                .flatMap(change -> change.changes().stream())
                .toList();
        reminders.save(changes);
        changeHandler.handle(changes);
        renewals.delete(contractChanges.stream()
                .flatMap(ContractChange::removedRenewals)
                .toList());
        renewals.save(contractChanges.stream()
                .flatMap(ContractChange::changedRenewals)
                .toList());
    }
}
