package dev.tickler.store;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.RenewalStop;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.reminder.Reminder;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/**
 * Changes contracts. One transaction stores the contract, updates its reminders and coverage, and adds an outbox
 * message for its workflow. That is why a cancel wins: by the time it is acknowledged, there is nothing left to claim.
 */
@Component
public final class ContractEditor {
    private static final int MAX_TRIES = 10;

    private final Database db;
    private final EventRepository events;
    private final ContractRepository contracts;
    private final ReminderRepository reminders;
    private final PlanReader planReader;
    private final PlanWriter planWriter;
    private final AuditLog audit;
    private final CallsInFlight callsInFlight;
    private final InstantSource clock;

    ContractEditor(
            Database db,
            EventRepository events,
            ContractRepository contracts,
            AuditLog audit,
            CallsInFlight callsInFlight,
            ReminderRepository reminders,
            PlanReader planReader,
            PlanWriter planWriter,
            InstantSource clock) {
        this.db = db;
        this.events = events;
        this.contracts = contracts;
        this.reminders = reminders;
        this.planReader = planReader;
        this.planWriter = planWriter;
        this.audit = audit;
        this.callsInFlight = callsInFlight;
        this.clock = clock;
    }

    /** The contract with its whole history. */
    public Optional<ContractWithReminders> find(ContractKey key) {
        return contracts.find(key).map(planReader::withHistory);
    }

    /** Applies events in order, in one transaction. After it returns, no send begins that the events rule out. */
    public List<IntakeResult> admit(List<ContractEvent> batch, CatchUpMode catchUpMode) {
        if (batch.isEmpty()) {
            return List.of();
        }
        return edit(batch.stream().map(ContractEvent::contract).collect(toSet()), catchUpMode, current -> {
            Instant now = clock.instant();
            Map<EventRepository.Id, String> known = events.fingerprintsOf(batch);
            List<ContractEvent> newEvents = new ArrayList<>();
            List<IntakeResult> results = new ArrayList<>();
            for (ContractEvent event : batch) {
                String fingerprint = known.get(EventRepository.Id.of(event));
                if (fingerprint != null) {
                    results.add(
                            fingerprint.equals(event.fingerprint())
                                    ? repeat(event, current, now)
                                    : IntakeResult.CONFLICT);
                    continue;
                }
                IntakeResult result = apply(event, current, now);
                results.add(result);
                // An event that was refused for an erased contract can be sent again once that is reinstated.
                if (result != IntakeResult.ERASED) {
                    known.put(EventRepository.Id.of(event), event.fingerprint());
                    newEvents.add(event);
                }
            }
            events.insert(newEvents, now);
            return results;
        });
    }

    /** A repeat changes nothing, except that a contract's latest event brings it back once it has been reinstated. */
    private static IntakeResult repeat(ContractEvent event, Map<ContractKey, Contract> current, Instant now) {
        Contract contract = current.get(event.contract());
        boolean bringsItBack = contract != null
                && contract.terms() == null
                && !contract.erased()
                && !contract.cancelled()
                && !event.cancels()
                && !contract.isNewerThan(event, now);
        return bringsItBack ? apply(event, current, now) : IntakeResult.DUPLICATE;
    }

    private static IntakeResult apply(ContractEvent event, Map<ContractKey, Contract> current, Instant now) {
        Contract contract = current.get(event.contract());
        if (contract != null && contract.isNewerThan(event, now)) {
            return IntakeResult.STALE;
        }
        if (contract != null && contract.erased() && !event.cancels()) {
            return IntakeResult.ERASED;
        }
        current.put(event.contract(), contract == null ? Contract.from(event, now) : contract.after(event, now));
        return IntakeResult.ACCEPTED;
    }

    /** Changes contracts other than by an event. Only an address that would otherwise never be told gets a catch-up. */
    public void amend(Collection<ContractKey> keys, UnaryOperator<Contract> amendment) {
        edit(keys, CatchUpMode.SKIP, current -> {
            current.replaceAll((key, contract) -> amendment.apply(contract));
            return current;
        });
    }

    /** Acknowledges or waives a renewal, and records who did. False if it had been stopped in that way already. */
    public boolean stop(ContractKey key, RenewalStop stop) {
        AuditEvent auditEvent = AuditEvent.onContract(
                        requireNonNull(stop.by()), stop.isAcknowledgement() ? "acknowledge" : "waive", key)
                .about(stop.reminderId())
                .detailed("renewal of " + stop.renewalDate());
        return amend(key, auditEvent, contract -> contract.with(stop));
    }

    /** Lets the next event bring an erased contract back. False if it was not erased. */
    public boolean reinstate(ContractKey key, String actor) {
        return amend(key, AuditEvent.onContract(actor, "reinstate", key), Contract::reinstate);
    }

    private boolean amend(ContractKey key, AuditEvent auditEvent, UnaryOperator<Contract> amendment) {
        return edit(List.of(key), CatchUpMode.SKIP, current -> {
            Contract before = current.get(key);
            current.replaceAll((same, contract) -> amendment.apply(contract));
            return audit.record(auditEvent, () -> !Objects.equals(before, current.get(key)));
        });
    }

    /** Locks the contracts, lets the function change them or add new ones, and then plans and stores them. */
    private <T> T edit(
            Collection<ContractKey> keys, CatchUpMode catchUpMode, Function<Map<ContractKey, Contract>, T> editor) {
        record Edited<R>(R result, List<Reminder> beingSent) {}
        Edited<T> edited = writeWithRetries(() -> {
            Map<ContractKey, Contract> stored =
                    contracts.lock(keys).stream().collect(toMap(Contract::key, contract -> contract));
            List<Reminder> beingSent = reminders.beingSentFor(stored.keySet());
            Map<ContractKey, Contract> current = new TreeMap<>(comparing(ContractKey::toString));
            current.putAll(stored);
            T result = editor.apply(current);
            save(current.values(), stored, catchUpMode);
            return new Edited<>(result, beingSent);
        });
        callsInFlight.await(edited.beingSent());
        return edited.result();
    }

    private void save(Collection<Contract> edited, Map<ContractKey, Contract> stored, CatchUpMode catchUpMode) {
        List<Contract> added = new ArrayList<>();
        List<Contract> updated = new ArrayList<>();
        List<ContractEdit> edits = new ArrayList<>();
        for (Contract contract : edited) {
            Contract before = stored.get(contract.key());
            if (!contract.equals(before)) {
                (before == null ? added : updated).add(contract);
                edits.add(new ContractEdit(before, contract));
            }
        }
        contracts.insert(added);
        contracts.update(updated);
        planWriter.applyEdits(edits, catchUpMode);
    }

    /** A row that does not exist cannot be locked. If two transactions insert it at once, one fails and is retried. */
    private <T> T writeWithRetries(Supplier<T> work) {
        for (int tries = 1; ; tries++) {
            try {
                return db.write(work);
            } catch (DuplicateKeyException | ConcurrencyFailureException e) {
                if (tries == MAX_TRIES) {
                    throw e;
                }
            }
        }
    }
}
