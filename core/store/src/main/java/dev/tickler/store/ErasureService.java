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
import org.springframework.stereotype.Component;

/** Removes a contract's personal data from every table, in one transaction. */
@Component
public final class ErasureService {
    private final AuditLog audit;
    private final StripeSubscriptionRepository stripeSubscriptions;
    private final ContractRepository contracts;
    private final SuppressionRepository suppressions;
    private final SmsReplyRepository smsReplies;
    private final PlanReader planReader;
    private final PlanWriter planWriter;
    private final CallsInFlight callsInFlight;
    private final InstantSource clock;

    ErasureService(
            AuditLog audit,
            StripeSubscriptionRepository stripeSubscriptions,
            ContractRepository contracts,
            SuppressionRepository suppressions,
            SmsReplyRepository smsReplies,
            PlanReader planReader,
            PlanWriter planWriter,
            CallsInFlight callsInFlight,
            InstantSource clock) {
        this.audit = audit;
        this.stripeSubscriptions = stripeSubscriptions;
        this.contracts = contracts;
        this.suppressions = suppressions;
        this.smsReplies = smsReplies;
        this.planReader = planReader;
        this.planWriter = planWriter;
        this.callsInFlight = callsInFlight;
        this.clock = clock;
    }

    /** Returns false if the contract is unknown. As with a cancel, no send begins after this returns. */
    public boolean erase(ContractKey key, String actor) {
        List<Reminder> remindersBefore = new ArrayList<>();
        boolean known = audit.record(AuditEvent.onContract(actor, "erase", key), () -> {
            boolean fromStripe = stripeSubscriptions.erase(key);
            List<ContractWithReminders> found = contracts.lock(List.of(key)).stream()
                    .map(planReader::withHistory)
                    .toList();
            for (ContractWithReminders stored : found) {
                remindersBefore.addAll(stored.reminders());
                erase(stored);
            }
            if (fromStripe && found.isEmpty()) {
                // The subscription had not become a contract yet. This record keeps it from becoming one later.
                contracts.insert(
                        List.of(new Contract(key, "", Instant.EPOCH, clock.instant(), false, true, null, List.of())));
            }
            return fromStripe || !found.isEmpty();
        });
        callsInFlight.awaitStartWindow(remindersBefore);
        return known;
    }

    private void erase(ContractWithReminders before) {
        Instant now = clock.instant();
        Contract erased = before.contract().erase();
        List<Reminder> blank = before.reminders().stream()
                .map(reminder -> ReminderErasure.erase(reminder, now))
                .toList();

        contracts.update(List.of(erased));
        planWriter.apply(
                List.of(new ContractChange(before, new ContractWithReminders(erased, blank, before.renewals()))),
                CatchUpMode.SKIP);
        Set<String> addresses = addressesIn(before);
        suppressions.replaceWithHashes(erased.key().tenantId(), addresses);
        smsReplies.eraseAllFrom(addresses);
    }

    /** Includes the reminders' addresses, because the contract may have dropped some of them. */
    private static Set<String> addressesIn(ContractWithReminders stored) {
        return Stream.concat(
                        Optional.ofNullable(stored.contract().terms()).stream().flatMap(ContractTerms::addresses),
                        stored.reminders().stream()
                                .map(reminder -> reminder.key().address()))
                .collect(toSet());
    }
}
