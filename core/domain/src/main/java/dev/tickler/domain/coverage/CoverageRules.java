package dev.tickler.domain.coverage;

import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractOwner;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.RenewalStop;
import dev.tickler.domain.reminder.PlanningConditions;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Derives the coverage of a contract's renewals from the contract, its reminders and the suppressions. */
public final class CoverageRules {
    private final Contract contract;
    private final Map<LocalDate, List<Reminder>> byRenewal;
    private final PlanningConditions conditions;
    private final Instant now;

    public CoverageRules(
            Contract contract, Collection<Reminder> reminders, PlanningConditions conditions, Instant now) {
        this.contract = contract;
        this.byRenewal =
                reminders.stream().collect(groupingBy(reminder -> reminder.key().renewalDate()));
        this.conditions = conditions;
        this.now = now;
    }

    /**
     * The contract's renewals in order of date. A stored renewal whose date has passed is kept as history, unless the
     * contract is erased. The others run from the current renewal to the last that has reminders.
     */
    public List<RenewalStatus> statuses(List<RenewalStatus> stored) {
        if (contract.terms() == null) {
            return List.of();
        }
        Map<LocalDate, RenewalStatus> before =
                stored.stream().collect(toMap(status -> status.renewal().date(), status -> status));
        SortedMap<LocalDate, Renewal> renewals = new TreeMap<>();
        Stream.concat(
                        stored.stream().map(RenewalStatus::renewal).filter(renewal -> renewal.hasPassed(now)),
                        contract.termsInForce().stream()
                                .flatMap(terms -> terms.timetable().comingRenewals(now)))
                .forEach(renewal -> renewals.put(renewal.date(), renewal));
        return renewals.values().stream()
                .map(renewal -> statusOf(renewal, before.get(renewal.date())))
                .toList();
    }

    /** Why a renewal whose deadline is ahead is uncovered. Empty if it is not. */
    public Optional<UncoveredReason> whyUncovered(Renewal renewal) {
        return Optional.ofNullable(statusOf(renewal, null).reason());
    }

    private RenewalStatus statusOf(Renewal renewal, @Nullable RenewalStatus before) {
        List<Reminder> all = byRenewal.getOrDefault(renewal.date(), List.of());
        List<Reminder> toRecipients =
                all.stream().filter(reminder -> !reminder.key().isToOwner()).toList();
        Optional<RenewalStop> stop = contract.stopOf(renewal.date());
        boolean closed = renewal.isClosed(now);
        Optional<Instant> next = closed ? Optional.empty() : nextReminderAt(toRecipients);

        Coverage coverage;
        if (stop.isPresent()) {
            coverage = stop.get().isAcknowledgement() ? Coverage.ACKNOWLEDGED : Coverage.WAIVED;
        } else if (all.stream()
                .anyMatch(reminder -> reminder.hasAnnounced(renewal) && isAmong(toRecipients, reminder))) {
            coverage = Coverage.NOTIFIED;
        } else if (closed) {
            coverage = Coverage.MISSED;
        } else {
            coverage = next.isPresent() || isBeingSent(renewal, toRecipients) ? Coverage.PLANNED : Coverage.UNCOVERED;
        }
        return new RenewalStatus(
                contract.key(),
                renewal,
                Optional.ofNullable(contract.terms())
                        .map(ContractTerms::owner)
                        .map(ContractOwner::email)
                        .orElse(null),
                coverage,
                switch (coverage) {
                    case UNCOVERED -> diagnose(renewal, toRecipients);
                    case MISSED -> whyMissed(renewal, toRecipients, before);
                    default -> null;
                },
                stop.filter(RenewalStop::isAcknowledgement).map(RenewalStop::at).orElse(null),
                next.orElse(null),
                closed ? null : renewal.closesAt());
    }

    /** A message to the owner counts only if the owner is a recipient too. */
    private static boolean isAmong(List<Reminder> toRecipients, Reminder reminder) {
        return toRecipients.stream()
                .anyMatch(other -> other.key().address().equals(reminder.key().address()));
    }

    /** A paused reminder is postponed until the deadline ends, so it does not count as the next one. */
    private Optional<Instant> nextReminderAt(List<Reminder> reminders) {
        return reminders.stream()
                .filter(reminder -> reminder.is(ReminderState.SCHEDULED)
                        && !reminder.plan()
                                .renewal()
                                .isClosed(
                                        reminder.isWaitingForProvider()
                                                ? now
                                                : requireNonNull(
                                                        reminder.status().nextAt()))
                        && conditions
                                .blockedBy(
                                        reminder.key().channel(), reminder.key().address())
                                .isEmpty())
                .map(reminder -> reminder.plan().dueAt())
                .min(naturalOrder());
    }

    private static boolean isBeingSent(Renewal renewal, List<Reminder> reminders) {
        return reminders.stream()
                .filter(Reminder::isInFlight)
                .flatMap(reminder -> reminder.lastMessage().stream())
                .anyMatch(message -> renewal.deadline().equals(message.deadline()));
    }

    /** Keeps the reason that applied when the deadline ended, whatever changes afterwards. */
    private UncoveredReason whyMissed(Renewal renewal, List<Reminder> reminders, @Nullable RenewalStatus before) {
        Optional<RenewalStatus> known = Optional.ofNullable(before)
                .filter(status -> status.renewal().deadline().equals(renewal.deadline()));
        boolean hadReminders = reminders.stream()
                .anyMatch(reminder -> reminder.plan().renewal().deadline().equals(renewal.deadline()));
        return known.map(RenewalStatus::reason)
                .orElseGet(() -> known.isPresent() || hadReminders
                        ? diagnose(renewal, reminders)
                        : UncoveredReason.ARRIVED_LATE);
    }

    private UncoveredReason diagnose(Renewal renewal, List<Reminder> reminders) {
        return new UncoveredDiagnosis(requireNonNull(contract.terms()), renewal, reminders, conditions).reason();
    }
}
