package dev.tickler.store;

import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.plan.Erasing;
import dev.tickler.domain.plan.PassedSteps;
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
    private final Replanner replanner;
    private final InstantSource clock;

    Erasure(Store store, Replanner replanner, InstantSource clock) {
        this.store = store;
        this.replanner = replanner;
        this.clock = clock;
    }

    /** False if nothing is known of the contract. As after a cancel, no send begins once it returns. */
    public boolean erase(ContractKey key, String actor) {
        List<Reminder> asFound = new ArrayList<>();
        boolean known = store.audit().record(Deed.onContract(actor, "erase", key), () -> {
            boolean fromStripe = store.stripeSubscriptions().erase(key);
            List<Dossier> found = replanner.lock(List.of(key));
            for (Dossier dossier : found) {
                asFound.addAll(dossier.reminders());
                erase(dossier);
            }
            if (fromStripe && found.isEmpty()) {
                // The subscription had not become a contract yet. This record keeps it from becoming one later.
                store.contracts()
                        .insert(List.of(
                                new Contract(key, "", Instant.EPOCH, clock.instant(), false, true, null, List.of())));
            }
            return fromStripe || !found.isEmpty();
        });
        new CallsInFlight(store.reminders(), clock).outlast(asFound);
        return known;
    }

    private void erase(Dossier before) {
        Instant now = clock.instant();
        Contract erased = before.contract().erase();
        List<Reminder> blank = before.reminders().stream()
                .map(reminder -> Erasing.erase(reminder, now))
                .toList();

        store.contracts().update(List.of(erased));
        replanner.apply(List.of(new Revision(before, new Dossier(erased, blank, before.renewals()))), PassedSteps.SKIP);
        Set<String> addresses = addressesIn(before);
        store.suppressions().conceal(erased.key().tenantId(), addresses);
        store.smsReplies().eraseAllFrom(addresses);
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
