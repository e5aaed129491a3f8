package dev.tickler.store;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.plan.Planner.PassedSteps;
import dev.tickler.domain.reminder.Reminder;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.DuplicateKeyException;

/**
 * Changes contracts. One transaction stores the contract, brings its reminders in line and leaves a note for its
 * workflow. That is why a cancel wins: by the time it is acknowledged, there is nothing left to claim.
 */
public final class Planning {
    private static final int TRIES = 10;

    private final Database db;
    private final Events events;
    private final Contracts contracts;
    private final Reminders reminders;
    private final Outbox outbox;
    private final Consequences consequences;
    private final CallsInFlight callsInFlight;
    private final InstantSource clock;

    Planning(
            Database db,
            Contracts contracts,
            Reminders reminders,
            Outbox outbox,
            Consequences consequences,
            InstantSource clock) {
        this.db = db;
        this.events = new Events(db);
        this.contracts = contracts;
        this.reminders = reminders;
        this.outbox = outbox;
        this.consequences = consequences;
        this.callsInFlight = new CallsInFlight(reminders, clock);
        this.clock = clock;
    }

    public Optional<Dossier> find(ContractKey key) {
        return contracts.find(key).map(contract -> new Dossier(contract, reminders.of(key)));
    }

    /** Takes in events, in order and all or none. Once it returns, no send that they rule out begins. */
    public List<Admission> admit(List<ContractEvent> batch, PassedSteps passedSteps) {
        if (batch.isEmpty()) {
            return List.of();
        }
        return edit(batch.stream().map(ContractEvent::contract).collect(toSet()), passedSteps, current -> {
            Map<Events.Id, String> known = events.fingerprintsOf(batch);
            List<ContractEvent> fresh = new ArrayList<>();
            List<Admission> admissions = new ArrayList<>();
            for (ContractEvent event : batch) {
                String fingerprint = known.putIfAbsent(Events.Id.of(event), event.fingerprint());
                if (fingerprint == null) {
                    fresh.add(event);
                    admissions.add(apply(event, current));
                } else {
                    admissions.add(fingerprint.equals(event.fingerprint()) ? Admission.DUPLICATE : Admission.CONFLICT);
                }
            }
            events.insert(fresh, clock.instant());
            return admissions;
        });
    }

    private static Admission apply(ContractEvent event, Map<ContractKey, Contract> current) {
        Contract contract = current.get(event.contract());
        if (contract != null && contract.isNewerThan(event)) {
            return Admission.STALE;
        }
        current.put(event.contract(), contract == null ? Contract.from(event) : contract.after(event));
        return Admission.ACCEPTED;
    }

    /** Changes contracts other than by an event. No catch-up follows, since nothing new is known about anyone. */
    public void amend(Collection<ContractKey> keys, UnaryOperator<Contract> amendment) {
        edit(keys, PassedSteps.SKIP, current -> {
            current.replaceAll((key, contract) -> amendment.apply(contract));
            return current;
        });
    }

    /** Plans again for the time that has passed and the receipts that have come, for the contract's own workflow. */
    public Optional<Dossier> review(ContractKey key) {
        return find(key).map(found -> {
            // Nearly always nothing changes, and then nothing needs to be locked or written.
            if (Revision.of(found, found.contract(), PassedSteps.CATCH_UP, clock.instant())
                    .changes()
                    .isEmpty()) {
                return found;
            }
            return db.write(() -> {
                Dossier before =
                        new Dossier(contracts.lock(List.of(key)).getFirst(), reminders.lockAllOf(List.of(key)));
                Revision revision = Revision.of(before, before.contract(), PassedSteps.CATCH_UP, clock.instant());
                save(revision.changes());
                return revision.after();
            });
        });
    }

    /** Lets an editor change the locked contracts or add new ones, then stores all that follows from it. */
    private <T> T edit(
            Collection<ContractKey> keys, PassedSteps passedSteps, Function<Map<ContractKey, Contract>, T> editor) {
        record Edited<R>(R result, List<Reminder> before) {}
        Edited<T> edited = despiteRaces(() -> {
            Map<ContractKey, Contract> stored =
                    contracts.lock(keys).stream().collect(toMap(Contract::key, contract -> contract));
            List<Reminder> before = reminders.lockAllOf(stored.keySet());
            Map<ContractKey, Contract> current = new TreeMap<>(comparing(ContractKey::toString));
            current.putAll(stored);
            T result = editor.apply(current);
            List<Contract> changed = current.values().stream()
                    .filter(contract -> !contract.equals(stored.get(contract.key())))
                    .toList();
            contracts.insert(changed.stream()
                    .filter(contract -> !stored.containsKey(contract.key()))
                    .toList());
            contracts.update(changed.stream()
                    .filter(contract -> stored.containsKey(contract.key()))
                    .toList());
            replan(changed, stored, before, passedSteps);
            return new Edited<>(result, before);
        });
        callsInFlight.await(edited.before());
        return edited.result();
    }

    private void replan(
            List<Contract> changed, Map<ContractKey, Contract> stored, List<Reminder> known, PassedSteps passedSteps) {
        Instant now = clock.instant();
        Map<ContractKey, List<Reminder>> byContract =
                known.stream().collect(groupingBy(reminder -> reminder.slot().contract()));
        List<Revision> revisions = changed.parallelStream()
                .map(contract -> {
                    Contract old = stored.get(contract.key());
                    return Revision.of(
                            old == null ? null : new Dossier(old, byContract.getOrDefault(contract.key(), List.of())),
                            contract,
                            passedSteps,
                            now);
                })
                .toList();
        save(revisions.stream().flatMap(revision -> revision.changes().stream()).toList());
        outbox.add(revisions.stream()
                .flatMap(revision -> revision.nudge(now).stream())
                .toList());
    }

    private void save(List<Change> changes) {
        reminders.save(changes);
        consequences.follow(changes);
    }

    /** A row that does not exist cannot be locked. Of two that insert it at once, the loser starts over and finds it. */
    private <T> T despiteRaces(Supplier<T> work) {
        for (int tries = 1; ; tries++) {
            try {
                return db.write(work);
            } catch (DuplicateKeyException | ConcurrencyFailureException e) {
                if (tries == TRIES) {
                    throw e;
                }
            }
        }
    }
}
