package dev.tickler.store.model;

import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.calendar.ScheduleOverrides;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractOwner;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Recipient;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** A contract as its users know it. The oracle takes dates from here, and never from Tickler's own calendar. */
final class ModelContract {
    final ContractKey key;
    LocalDate firstRenewal;
    int noticeDays;
    Period term;
    ZoneId zone = ZoneOffset.UTC;
    String customer = "Customer";
    List<Recipient> recipients = List.of();
    String owner;
    List<Instant> remindAt = List.of();
    Policy policy = Policy.DEFAULT;

    boolean cancelled;
    boolean erased;

    /** The addresses that arrived in an import that wanted no catch-ups, and for which none has been asked since. */
    final Set<String> heldBack = new HashSet<>();

    final Set<LocalDate> acknowledged = new HashSet<>();
    final Set<LocalDate> everAcknowledged = new HashSet<>();
    final Set<LocalDate> waived = new HashSet<>();

    ModelContract(ContractKey key) {
        this.key = key;
    }

    boolean isLive() {
        return !cancelled && !erased;
    }

    boolean isStopped(LocalDate renewalDate) {
        return acknowledged.contains(renewalDate) || waived.contains(renewalDate);
    }

    LocalDate dayOf(Instant instant) {
        return LocalDate.ofInstant(instant, zone);
    }

    LocalDate deadlineOf(LocalDate renewalDate) {
        return renewalDate.minusDays(noticeDays);
    }

    /** The renewal dates from today on, up to the first whose deadline has not ended. */
    List<LocalDate> comingRenewals(Instant now) {
        List<LocalDate> dates = new ArrayList<>();
        for (int n = 0; n == 0 || term != null; n++) {
            LocalDate date = n == 0 ? firstRenewal : firstRenewal.plus(term.multipliedBy(n));
            if (!date.isBefore(dayOf(now))) {
                dates.add(date);
            }
            if (!deadlineOf(date).isBefore(dayOf(now))) {
                break;
            }
        }
        return dates;
    }

    /** The recipients' email addresses, and the numbers that have consent. */
    Set<String> recipientAddresses() {
        return recipients.stream()
                .flatMap(person -> Stream.of(person.email(), person.smsConsent() ? person.phone() : null))
                .filter(Objects::nonNull)
                .collect(toSet());
    }

    boolean writesTo(String address) {
        return address.equals(owner) || recipientAddresses().contains(address);
    }

    /** Whether the policy has a step for the address that is shorter than the term. */
    boolean hasAStepFor(String address) {
        long shortestTerm = term == null ? Long.MAX_VALUE : term.getYears() * 365L + term.getMonths() * 28L;
        List<Integer> steps = address.startsWith("+") ? policy.smsDaysBefore() : policy.daysBefore();
        return remindAt.isEmpty() && steps.stream().anyMatch(days -> days < shortestTerm);
    }

    ContractTerms terms() {
        return new ContractTerms(
                customer,
                firstRenewal,
                noticeDays,
                term,
                zone,
                Locale.US,
                null,
                recipients,
                owner == null ? null : new ContractOwner(null, owner),
                new ScheduleOverrides(null, null, null, null, null, remindAt),
                policy,
                Map.of());
    }

    @Override
    public String toString() {
        return "%s renews %s every %s, notice %d, %s, to %s, owner %s, %s, remindAt %s"
                .formatted(key, firstRenewal, term, noticeDays, zone, recipients, owner, policy, remindAt);
    }
}
