package dev.tickler.store;

import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.plan.ReminderErasure;
import dev.tickler.domain.reminder.Reminder;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Removes a contract's personal data from every table, in one transaction. */
public final class ErasureService {
    private final Store store;
    private final PlanWriter replanner;
    private final InstantSource clock;

    ErasureService(Store store, PlanWriter replanner, InstantSource clock) {
        this.store = store;
        this.replanner = replanner;
        this.clock = clock;
    }

    /** False if nothing is known of the contract. As after a cancel, no send begins once it returns. */
    public boolean erase(ContractKey key, String actor) {
        List<Reminder> asFound = new ArrayList<>();
        boolean known = store.audit().record(AuditEvent.onContract(actor, "erase", key), () -> {
            boolean fromStripe = store.stripeSubscriptions().erase(key);
            List<ContractWithReminders> found = replanner.lock(List.of(key));
            for (ContractWithReminders stored : found) {
                asFound.addAll(stored.reminders());
                erase(stored);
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

    private void erase(ContractWithReminders before) {
        Instant now = clock.instant();
        Contract erased = before.contract().erase();
        List<Reminder> blank = before.reminders().stream()
                .map(reminder -> ReminderErasure.erase(reminder, now))
                .toList();

        store.contracts().update(List.of(erased));
        replanner.apply(
                List.of(new ContractChange(before, new ContractWithReminders(erased, blank, before.renewals()))),
                CatchUpMode.SKIP);
        Set<String> addresses = addressesIn(before);
        store.suppressions().conceal(erased.key().tenantId(), addresses);
        store.smsReplies().eraseAllFrom(addresses);
    }

    /** The reminders know the addresses that the contract no longer has. */
    private static Set<String> addressesIn(ContractWithReminders stored) {
        return Stream.concat(
                        Optional.ofNullable(stored.contract().terms()).stream().flatMap(ContractTerms::addresses),
                        stored.reminders().stream()
                                .map(reminder -> reminder.key().address()))
                .collect(toSet());
    }
}
