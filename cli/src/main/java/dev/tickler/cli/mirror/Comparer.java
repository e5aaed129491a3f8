package dev.tickler.cli.mirror;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.tickler.activities.deadletter.Copies;
import dev.tickler.cli.output.Failure;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.State;
import dev.tickler.platform.sqs.QueueFacts;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.store.Store;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds the queue against the store, which is the record, and can bring the queue in line. */
final class Comparer {
    private final Store store;
    private final SqsQueue queue;
    private final QueueFacts facts;
    private final @Nullable Set<String> running;

    /** The running workflows are null if they are not known. */
    Comparer(Store store, SqsQueue queue, @Nullable Set<String> running) {
        this.store = store;
        this.queue = queue;
        this.running = running;
        facts = queue.facts();
        if (facts.deadLetterQueue() != null) {
            throw new Failure("%s has a redrive policy, so reading it could move its messages to %s. Remove the policy."
                    .formatted(facts.name(), facts.deadLetterQueue()));
        }
    }

    Comparison compare(boolean repair) {
        // Listed before the queue is read and looked up after, so that one which opens meanwhile is neither missing nor
        // resolved.
        List<ReminderId> open = store.deadLetters().ids();
        try (Reading reading = new Reading(queue)) {
            reading.readAll(facts.messages());
            Map<Reminder, Pairing> pairings = pair(open, reading.copies());
            List<Comparison.Item> items = pairings.entrySet().stream()
                    .map(entry -> itemOf(entry.getKey(), entry.getValue()))
                    .sorted(comparing(Comparison.Item::state).thenComparing(Comparison.Item::id))
                    .toList();
            int ours = items.stream().mapToInt(item -> item.copies().size()).sum();
            int read = reading.size();
            return new Comparison(
                    queue.url(),
                    Comparison.count(items),
                    read - ours,
                    Math.max(0, facts.messages() - read),
                    items,
                    repair ? repair(pairings, reading) : null);
        }
    }

    private Map<Reminder, Pairing> pair(List<ReminderId> open, List<Copy> copies) {
        Instant freshSince = Copies.renewalAge(facts).map(Instant.now()::minus).orElse(Instant.MIN);
        Map<ReminderId, List<Copy>> byId = copies.stream().collect(groupingBy(Copy::of));
        return Stream.concat(open.stream(), byId.keySet().stream())
                .distinct()
                .flatMap(id -> store.reminders().find(id).stream())
                .filter(reminder -> reminder.is(State.DEAD_LETTERED) || byId.containsKey(reminder.id()))
                .collect(toMap(
                        reminder -> reminder,
                        reminder -> new Pairing(
                                reminder.is(State.DEAD_LETTERED)
                                        ? reminder.failure().failedAt()
                                        : null,
                                byId.getOrDefault(reminder.id(), List.of()),
                                freshSince)));
    }

    /** Sends before it deletes, so that a repair which breaks off leaves no dead letter worse off. */
    private Comparison.Repair repair(Map<Reminder, Pairing> pairings, Reading reading) {
        List<Reminder> lacking = pairings.entrySet().stream()
                .filter(entry -> entry.getValue().needsACopy())
                .map(Map.Entry::getKey)
                .toList();
        String occasion = UUID.randomUUID().toString();
        lacking.forEach(deadLetter -> Copies.send(queue, deadLetter, occasion));
        return new Comparison.Repair(
                lacking.size(),
                reading.delete(pairings.values().stream()
                        .flatMap(pairing -> pairing.surplus().stream())
                        .toList()));
    }

    private Comparison.Item itemOf(Reminder reminder, Pairing pairing) {
        Duration retention = facts.retention();
        return new Comparison.Item(
                reminder.id().value(),
                reminder.slot().contract().tenantId(),
                reminder.slot().contract().contractId(),
                pairing.state(),
                running == null ? null : running.contains(DeadLetterWorkflow.id(reminder.id())),
                pairing.copies().stream()
                        .sorted(comparing(Copy::sentAt))
                        .map(copy -> new Comparison.Held(
                                copy.messageId(),
                                copy.sentAt(),
                                retention == null ? null : copy.sentAt().plus(retention)))
                        .toList());
    }
}
