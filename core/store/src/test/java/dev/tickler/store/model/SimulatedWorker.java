package dev.tickler.store.model;

import static java.util.Comparator.comparing;
import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.Sending;
import dev.tickler.domain.reminder.Settling;
import dev.tickler.domain.reminder.State;
import dev.tickler.domain.reminder.Wording;
import dev.tickler.store.Change;
import dev.tickler.store.Dossier;
import dev.tickler.store.Nudge;
import dev.tickler.store.Outbox;
import dev.tickler.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Does what the workflows and their activities do, without Temporal. Like a workflow, it reads a contract's reminders
 * again only when the outbox says so, when a send does not succeed or when a term ends, so a missing signal shows.
 */
final class SimulatedWorker {
    private static final Sending RULES = new Sending(Duration.ofSeconds(10), new Settling(Duration.ofMinutes(5)));
    private static final Wording WORDING = new Wording("Subject", "Text", "Customer");

    private static final int MAX_TASKS = 5000;

    /** With no reminder, it is a time at which to read the contract again. */
    private record Task(Instant at, ContractKey contract, ReminderId reminder) {}

    private final SimulatedSystem system;
    private final Store store;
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
        store.contracts().needingAWorkflow().stream()
                .filter(key -> tasks.stream().noneMatch(task -> task.contract().equals(key)))
                .forEach(this::readTasks);
    }

    private Optional<Task> nextTask(Instant end) {
        store.reviewer().reviewAllDue();
        List<Outbox.Entry> signals = store.outbox().lease(Instant.ofEpochMilli(Long.MAX_VALUE), 1000, Duration.ZERO);
        if (!signals.isEmpty()) {
            store.outbox().remove(signals);
            signals.stream()
                    .map(Outbox.Entry::nudge)
                    .filter(signal -> signal.reminder() == null)
                    .map(Nudge::contract)
                    .distinct()
                    .sorted(comparing(ContractKey::toString))
                    .forEach(this::readTasks);
        }
        return tasks.stream().filter(task -> !task.at().isAfter(end)).min(comparing(Task::at));
    }

    private void readTasks(ContractKey key) {
        tasks.removeIf(task -> task.contract().equals(key));
        store.reviewer().review(key).ifPresent(dossier -> {
            Dossier again = store.reviewer().review(key).orElseThrow();
            assertThat(inThePlan(again))
                    .as(() -> "Planning twice must change nothing, after:\n" + system.describe())
                    .containsExactlyInAnyOrderElementsOf(inThePlan(dossier));
            dossier.pending()
                    .forEach(reminder -> tasks.add(new Task(reminder.status().nextAt(), key, reminder.id())));
            dossier.rollsOverAt(system.now).ifPresent(at -> tasks.add(new Task(at, key, null)));
        });
    }

    private static List<Reminder> inThePlan(Dossier dossier) {
        return dossier.reminders().stream().filter(not(Reminder::isWithdrawn)).toList();
    }

    /** True if the provider is known to have the message. */
    private boolean send(ReminderId id) {
        Optional<Reminder> found = store.reminders()
                .find(id)
                .filter(reminder -> system.channels.contains(reminder.slot().channel()));
        if (found.isEmpty()) {
            return false;
        }
        Reminder after = found.get().is(State.SCHEDULED) ? attempt(id) : settle(id);
        return after.is(State.ACCEPTED) || after.is(State.DELIVERED);
    }

    private Reminder attempt(ReminderId id) {
        Instant claimedAt = system.now;
        Change claim = store.ledger()
                .claim(id, (current, barriers) -> RULES.claim(current, barriers, WORDING, "account", claimedAt))
                .orElseThrow();
        if (!claim.entered(State.SENDING)) {
            return claim.after();
        }
        Optional<Outcome> outcome = system.provider.call(claim.after(), claimedAt);
        if (outcome.isEmpty()) {
            // The store would make a cancel wait until the dead worker's call can no longer begin.
            system.now = claimedAt.plus(Sending.START_WINDOW).plusSeconds(1);
            return claim.after();
        }
        return update(id, current -> RULES.record(current, claimedAt, outcome.get(), claimedAt));
    }

    private Reminder settle(ReminderId id) {
        return update(id, current -> {
            Reminder reminder = RULES.settling().expireClaim(current, system.now);
            return reminder.is(State.UNKNOWN)
                    ? RULES.settling()
                            .settle(
                                    reminder,
                                    reminder.attempts().getLast().startedAt(),
                                    system.provider.lookUp(reminder),
                                    system.now)
                    : reminder;
        });
    }

    private Reminder update(ReminderId id, UnaryOperator<Reminder> rule) {
        return store.ledger().updateHere(id, rule).orElseThrow().after();
    }
}
