package dev.tickler.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderStatus;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A contract with its renewals in order of date, and their reminders. For planning, old renewals are left out. */
public record ContractWithReminders(Contract contract, List<Reminder> reminders, List<RenewalStatus> renewals) {
    public List<Reminder> pending() {
        return reminders.stream()
                .filter(reminder -> reminder.state().isPending())
                .toList();
    }

    /** The outbox message that starts or wakes the contract's workflow. Empty if the workflow has nothing to do. */
    public Optional<OutboxMessage> outboxMessage(Instant now) {
        LocalDate deadline =
                contract.upcomingRenewal(now).map(Renewal::deadline).orElse(null);
        return neededAt(now).map(at -> OutboxMessage.renewal(contract.key(), deadline, at));
    }

    private Optional<Instant> neededAt(Instant now) {
        return Stream.concat(
                        pending().stream()
                                .map(reminder ->
                                        requireNonNull(reminder.status().nextAt())),
                        rollsOverAt(now).stream())
                .min(Comparator.naturalOrder());
    }

    /** Whether a workflow would have the same work for both, for example after an edit of the amount. */
    boolean hasSameTasksAs(ContractWithReminders other, Instant now) {
        return times().equals(other.times())
                && contract.recurs() == other.contract.recurs()
                && contract.upcomingRenewal(now).equals(other.contract.upcomingRenewal(now));
    }

    private Map<ReminderId, ReminderStatus> times() {
        return pending().stream().collect(toMap(Reminder::id, Reminder::status));
    }

    public Optional<Instant> rollsOverAt(Instant now) {
        return contract.upcomingRenewal(now)
                .filter(renewal -> contract.recurs())
                .map(Renewal::closesAt);
    }
}
