package dev.tickler.store;

import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.reminder.PlanningConditions;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Set;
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

    /** Contracts are planned in groups of about this many reminders, which bounds the memory that a batch needs. */
    private static final int MAX_GROUP_REMINDERS = 10_000;

    private final ContractRepository contracts;
    private final PlanReader planReader;
    private final ReminderRepository reminders;
    private final RenewalRepository renewals;
    private final ConditionsReader conditions;
    private final ReminderChangeHandler changeHandler;
    private final Outbox outbox;
    private final InstantSource clock;

    PlanWriter(
            ContractRepository contracts,
            PlanReader planReader,
            ReminderRepository reminders,
            RenewalRepository renewals,
            ConditionsReader conditions,
            ReminderChangeHandler changeHandler,
            Outbox outbox,
            InstantSource clock) {
        this.contracts = contracts;
        this.planReader = planReader;
        this.reminders = reminders;
        this.renewals = renewals;
        this.conditions = conditions;
        this.changeHandler = changeHandler;
        this.outbox = outbox;
        this.clock = clock;
    }

    /** Plans contracts again that have not been edited themselves. */
    void replan(Collection<ContractKey> keys, CatchUpMode catchUpMode) {
        replan(keys, Set.of(), catchUpMode);
    }

    /** Plans the contracts of renewals whose reminders have changed. */
    void replanAfterChangesTo(Set<RenewalKey> changed) {
        replan(changed.stream().map(RenewalKey::contract).collect(toSet()), changed, CatchUpMode.CATCH_UP);
    }

    private void replan(Collection<ContractKey> keys, Set<RenewalKey> changed, CatchUpMode catchUpMode) {
        if (!keys.isEmpty()) {
            applyInGroups(contracts.lock(keys).stream().map(ContractEdit::none).toList(), changed, catchUpMode);
        }
    }

    void applyEdits(List<ContractEdit> edits, CatchUpMode catchUpMode) {
        applyInGroups(edits, Set.of(), catchUpMode);
    }

    private void applyInGroups(List<ContractEdit> edits, Set<RenewalKey> changed, CatchUpMode catchUpMode) {
        int start = 0;
        int size = 0;
        for (int end = 1; end <= edits.size(); end++) {
            size += edits.get(end - 1).size();
            if (size >= MAX_GROUP_REMINDERS || end == edits.size()) {
                apply(planReader.forPlanning(edits.subList(start, end), changed), catchUpMode);
                start = end;
                size = 0;
            }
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
