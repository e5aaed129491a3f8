package dev.tickler.store.model;

import static java.util.Comparator.comparing;
import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.MessageText;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.domain.reminder.UnknownOutcomeRules;
import dev.tickler.store.ContractWithReminders;
import dev.tickler.store.DueReminderQuery;
import dev.tickler.store.Outbox;
import dev.tickler.store.OutboxMessage;
import dev.tickler.store.ReminderChange;
import dev.tickler.store.TestStore;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.UnaryOperator;

/**
 * Does what the workflows, their activities and the backlog do, without Temporal. Like a workflow, it reads a contract
 * again only after an outbox message, a failed send or the end of a term, so a missing signal fails the test.
 */
final class SimulatedWorker {
    private static final SendingRules RULES =
            new SendingRules(Duration.ofSeconds(10), new UnknownOutcomeRules(Duration.ofMinutes(5)));
    private static final MessageText WORDING = new MessageText("Subject", "Text", "Customer");

    private static final int MAX_TASKS = 5000;

    /** With no reminder, it is a time at which to read the contract again. */
    private record Task(Instant at, ContractKey contract, ReminderId reminder) {}

    private final SimulatedSystem system;
    private final TestStore store;
    private final List<Task> tasks = new ArrayList<>();

    SimulatedWorker(SimulatedSystem system) {
        this.system = system;
        this.store = system.store;
    }

    void runUntil(Instant end) {
        int done = 0;
        for (Optional<Task> next = nextTask(end); next.isPresent(); next = nextTask(end)) {
            assertThat(++done)
                    .as(() -> "The work must come to an end, after:\n" + system.describe())
                    .isLessThan(MAX_TASKS);
            Task task = next.get();
            tasks.remove(task);
            system.now = Collections.max(List.of(system.now.plusMillis(1), task.at()));
            if (task.reminder() == null || !send(task.reminder())) {
                readTasks(task.contract());
            }
        }
    }

    /** Starts the workflows that have ended although the store has work for them. */
    void restartLostWorkflows() {
        store.contracts().needingAWorkflow(null, Integer.MAX_VALUE).stream()
                .filter(key -> tasks.stream().noneMatch(task -> task.contract().equals(key)))
                .forEach(this::readTasks);
    }

    private Optional<Task> nextTask(Instant end) {
        sendParked();
        store.reviewer().reviewAllDue();
        List<Outbox.Entry> signals = store.outbox().lease(Instant.ofEpochMilli(Long.MAX_VALUE), 1000, Duration.ZERO);
        if (!signals.isEmpty()) {
            store.outbox().remove(signals);
            signals.stream()
                    .map(Outbox.Entry::outboxMessage)
                    .filter(signal -> signal.reminder() == null)
                    .map(OutboxMessage::contract)
                    .distinct()
                    .sorted(comparing(ContractKey::toString))
                    .forEach(this::readTasks);
        }
        return tasks.stream().filter(task -> !task.at().isAfter(end)).min(comparing(Task::at));
    }

    /** The backlog gives each parked reminder one attempt, and leaves it to the outbox to tell the workflow. */
    private void sendParked() {
        for (Channel channel : new TreeSet<>(system.channels)) {
            store.dueReminders().find(channel, system.now, MAX_TASKS).stream()
                    .filter(DueReminderQuery.DueReminder::parked)
                    .forEach(parked -> {
                        system.now = system.now.plusMillis(1);
                        Reminder after = attempt(parked.id());
                        if (after.is(ReminderState.SENDING)) {
                            tasks.add(new Task(
                                    after.status().nextAt(), after.key().contract(), after.id()));
                        }
                    });
        }
    }

    private void readTasks(ContractKey key) {
        tasks.removeIf(task -> task.contract().equals(key));
        loadPlan(key).ifPresent(stored -> {
            ContractWithReminders again = loadPlan(key).orElseThrow();
            assertThat(inThePlan(again))
                    .as(() -> "Planning twice must change nothing, after:\n" + system.describe())
                    .containsExactlyInAnyOrderElementsOf(inThePlan(stored));
            assertThat(store.reviewer().needsReview(store.editor().find(key).orElseThrow()))
                    .as(() -> "The renewals that planning leaves out must need no change, after:\n" + system.describe())
                    .isEqualTo(store.reviewer().needsReview(again));
            stored.pending()
                    .forEach(reminder -> tasks.add(new Task(reminder.status().nextAt(), key, reminder.id())));
            stored.rollsOverAt(system.now).ifPresent(at -> tasks.add(new Task(at, key, null)));
        });
    }

    private Optional<ContractWithReminders> loadPlan(ContractKey key) {
        return store.reviewer()
                .findOpen(key)
                .flatMap(stored ->
                        store.reviewer().needsReview(stored) ? store.reviewer().review(key) : Optional.of(stored));
    }

    private static List<Reminder> inThePlan(ContractWithReminders stored) {
        return stored.reminders().stream().filter(not(Reminder::isWithdrawn)).toList();
    }

    /** True if the provider is known to have the message. */
    private boolean send(ReminderId id) {
        Optional<Reminder> found = store.reminders()
                .find(id)
                .filter(reminder -> system.channels.contains(reminder.key().channel()));
        if (found.isEmpty()) {
            return false;
        }
        Reminder after = found.get().is(ReminderState.SCHEDULED) ? attempt(id) : resolve(id);
        return after.is(ReminderState.ACCEPTED) || after.is(ReminderState.DELIVERED);
    }

    private Reminder attempt(ReminderId id) {
        Instant claimedAt = system.now;
        ReminderChange claim = store.ledger()
                .claim(
                        id,
                        (current, claimConditions) ->
                                RULES.claim(current, claimConditions, WORDING, "account", claimedAt))
                .orElseThrow();
        if (!claim.entered(ReminderState.SENDING)) {
            return claim.after();
        }
        Optional<Outcome> outcome = system.provider.call(claim.after(), claimedAt);
        if (outcome.isEmpty()) {
            // The store would make a cancel wait until the dead worker's call can no longer begin.
            system.now = claimedAt.plus(SendingRules.START_WINDOW).plusSeconds(1);
            return claim.after();
        }
        return update(id, current -> RULES.record(current, claimedAt, outcome.get(), claimedAt));
    }

    private Reminder resolve(ReminderId id) {
        return update(id, current -> {
            Reminder reminder = RULES.unknownOutcomeRules().expireClaim(current, system.now);
            return reminder.is(ReminderState.UNKNOWN)
                    ? RULES.unknownOutcomeRules()
                            .resolve(
                                    reminder,
                                    reminder.attempts().getLast().startedAt(),
                                    system.provider.lookUp(reminder),
                                    system.now)
                    : reminder;
        });
    }

    private Reminder update(ReminderId id, UnaryOperator<Reminder> rule) {
        return store.ledger().updateInTransaction(id, rule).orElseThrow().after();
    }
}
