package dev.tickler.store;

import static java.util.stream.Collectors.groupingBy;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.plan.PassedSteps;
import dev.tickler.domain.reminder.Conditions;
import dev.tickler.domain.reminder.Reminder;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.StreamSupport;

/**
 * Applies the planner and the coverage rules to contracts, and stores the result. Every transaction that changes a
 * contract or a reminder ends with this, while it holds the contract's lock.
 */
final class Replanner {
    private static final int MIN_PARALLEL_BATCH = 100;

    private final Contracts contracts;
    private final Reminders reminders;
    private final RenewalStatuses renewals;
    private final ConditionsReader conditions;
    private final Consequences consequences;
    private final Outbox outbox;
    private final InstantSource clock;

    Replanner(Database db, ConditionsReader conditions, Consequences consequences, Outbox outbox, InstantSource clock) {
        this.contracts = new Contracts(db);
        this.reminders = new Reminders(db);
        this.renewals = new RenewalStatuses(db);
        this.conditions = conditions;
        this.consequences = consequences;
        this.outbox = outbox;
        this.clock = clock;
    }

    Optional<Dossier> find(ContractKey key) {
        return withDetails(contracts.findAll(List.of(key))).stream().findFirst();
    }

    List<Dossier> lock(Collection<ContractKey> keys) {
        return withDetails(contracts.lock(keys));
    }

    private List<Dossier> withDetails(List<Contract> found) {
        if (found.isEmpty()) {
            return List.of();
        }
        List<ContractKey> keys = found.stream().map(Contract::key).toList();
        Map<ContractKey, List<Reminder>> theirReminders = reminders.ofAll(keys).stream()
                .collect(groupingBy(reminder -> reminder.slot().contract()));
        Map<ContractKey, List<RenewalStatus>> theirRenewals =
                renewals.of(keys).stream().collect(groupingBy(RenewalStatus::contract));
        return found.stream()
                .map(contract -> new Dossier(
                        contract,
                        theirReminders.getOrDefault(contract.key(), List.of()),
                        theirRenewals.getOrDefault(contract.key(), List.of())))
                .toList();
    }

    /** Plans contracts again that have not been edited themselves. */
    void replan(Collection<ContractKey> keys, PassedSteps passedSteps) {
        if (!keys.isEmpty()) {
            apply(lock(keys).stream().map(Revision::unchanged).toList(), passedSteps);
        }
    }

    /** Plans edited contracts, stores the result and tells the workflows that have something else to do. */
    void apply(List<Revision> edits, PassedSteps passedSteps) {
        List<Revision> revisions = plan(edits, passedSteps);
        save(revisions);
        Instant now = clock.instant();
        outbox.add(revisions.stream()
                .flatMap(revision -> revision.nudge(now).stream())
                .toList());
    }

    List<Revision> plan(List<Revision> edits, PassedSteps passedSteps) {
        Instant now = clock.instant();
        Function<Contract, Conditions> conditionsOf = conditions.read(
                edits.stream().map(edit -> edit.after().contract()).toList());
        return StreamSupport.stream(edits.spliterator(), edits.size() >= MIN_PARALLEL_BATCH)
                .map(edit -> edit.planned(conditionsOf.apply(edit.after().contract()), passedSteps, now))
                .toList();
    }

    void save(List<Revision> revisions) {
        List<Change> changes = revisions.stream()
                .flatMap(revision -> revision.changes().stream())
                .toList();
        reminders.save(changes);
        consequences.follow(changes);
        renewals.delete(revisions.stream().flatMap(Revision::removedRenewals).toList());
        renewals.save(revisions.stream().flatMap(Revision::changedRenewals).toList());
    }
}
