package dev.tickler.store;

import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.plan.Erasing;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Reminder;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Removes a contract's personal data from every table, in one transaction. */
public final class Erasure {
    private final Store store;
    private final Consequences consequences;
    private final InstantSource clock;

    Erasure(Store store, Consequences consequences, InstantSource clock) {
        this.store = store;
        this.consequences = consequences;
        this.clock = clock;
    }

    /** False if nothing is known of the contract. As after a cancel, no send begins once it returns. */
    public boolean erase(ContractKey key, String actor) {
        List<Reminder> asFound = new ArrayList<>();
        boolean known = store.audit().record(Deed.onContract(actor, "erase", key), () -> {
            boolean fromStripe = store.stripeSubscriptions().erase(key);
            List<Contract> found = store.contracts().lock(List.of(key));
            asFound.addAll(store.reminders().lockAllOf(List.of(key)));
            found.forEach(contract -> erase(new Dossier(contract, asFound)));
            return fromStripe || !found.isEmpty();
        });
        new CallsInFlight(store.reminders(), clock).outlast(asFound);
        return known;
    }

    private void erase(Dossier before) {
        Instant now = clock.instant();
        Contract erased = before.contract().erased();

        List<Reminder> blank = before.reminders().stream()
                .map(reminder -> Erasing.erase(reminder, now))
                .toList();
        List<Change> changes = new Revision(
                        before, new Dossier(erased, Planner.plan(erased, blank, Planner.PassedSteps.SKIP, now)))
                .changes();

        store.contracts().update(List.of(erased));
        store.reminders().save(changes);
        consequences.follow(changes);
        store.outbox().add(List.of(Nudge.renewalEnded(erased.key(), now)));
        store.suppressions().conceal(erased.key().tenantId(), addressesIn(before));
    }

    /** The reminders know the addresses that the contract no longer has. */
    private static Set<String> addressesIn(Dossier dossier) {
        return Stream.concat(
                        Optional.ofNullable(dossier.contract().terms()).stream().flatMap(Terms::addresses),
                        dossier.reminders().stream()
                                .map(reminder -> reminder.slot().address()))
                .collect(toSet());
    }
}
