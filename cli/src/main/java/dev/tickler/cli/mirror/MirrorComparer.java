package dev.tickler.cli.mirror;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.tickler.activities.deadletter.SqsCopyRules;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.platform.sqs.QueueAttributes;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.store.DeadLetterRepository;
import dev.tickler.store.ReminderRepository;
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
final class MirrorComparer {
    private final DeadLetterRepository deadLetters;
    private final ReminderRepository reminders;
    private final SqsQueue queue;
    private final QueueAttributes facts;
    private final @Nullable Set<String> running;

    /** The running workflows are null if they are not known. */
    MirrorComparer(
            DeadLetterRepository deadLetters,
            ReminderRepository reminders,
            SqsQueue queue,
            @Nullable Set<String> running) {
        this.deadLetters = deadLetters;
        this.reminders = reminders;
        this.queue = queue;
        this.running = running;
        facts = queue.attributes();
        if (facts.deadLetterQueue() != null) {
            throw new CommandFailedException(
                    "%s has a redrive policy, so reading it could move its messages to %s. Remove the policy."
                            .formatted(facts.name(), facts.deadLetterQueue()));
        }
    }

    MirrorComparison compare(boolean repair) {
        // Listed before the queue is read and looked up after, so that one which opens meanwhile is neither missing nor
        // resolved.
        List<ReminderId> open = deadLetters.ids();
        try (QueueSnapshot reading = new QueueSnapshot(queue)) {
            reading.readAll(facts.messages());
            Map<Reminder, DeadLetterMatch> pairings = pair(open, reading.copies());
            List<MirrorComparison.Item> items = pairings.entrySet().stream()
                    .map(entry -> itemOf(entry.getKey(), entry.getValue()))
                    .sorted(comparing(MirrorComparison.Item::state).thenComparing(MirrorComparison.Item::id))
                    .toList();
            int ours = items.stream().mapToInt(item -> item.copies().size()).sum();
            int read = reading.size();
            return new MirrorComparison(
                    queue.url(),
                    MirrorComparison.count(items),
                    read - ours,
                    Math.max(0, facts.messages() - read),
                    items,
                    repair ? repair(pairings, reading) : null);
        }
    }

    private Map<Reminder, DeadLetterMatch> pair(List<ReminderId> open, List<QueuedCopy> copies) {
        Instant freshSince =
                SqsCopyRules.refreshAge(facts).map(Instant.now()::minus).orElse(Instant.MIN);
        Map<ReminderId, List<QueuedCopy>> byId = copies.stream().collect(groupingBy(QueuedCopy::of));
        return Stream.concat(open.stream(), byId.keySet().stream())
                .distinct()
                .flatMap(id -> reminders.find(id).stream())
                .filter(reminder -> reminder.is(ReminderState.DEAD_LETTERED) || byId.containsKey(reminder.id()))
                .collect(toMap(
                        reminder -> reminder,
                        reminder -> new DeadLetterMatch(
                                reminder.is(ReminderState.DEAD_LETTERED)
                                        ? reminder.failure().failedAt()
                                        : null,
                                byId.getOrDefault(reminder.id(), List.of()),
                                freshSince)));
    }

    /** Sends before it deletes, so that a repair which breaks off leaves no dead letter worse off. */
    private MirrorComparison.Repair repair(Map<Reminder, DeadLetterMatch> pairings, QueueSnapshot reading) {
        List<Reminder> lacking = pairings.entrySet().stream()
                .filter(entry -> entry.getValue().needsACopy())
                .map(Map.Entry::getKey)
                .toList();
        String occasion = UUID.randomUUID().toString();
        lacking.forEach(deadLetter -> SqsCopyRules.send(queue, deadLetter, occasion));
        return new MirrorComparison.Repair(
                lacking.size(),
                reading.delete(pairings.values().stream()
                        .flatMap(pairing -> pairing.surplus().stream())
                        .toList()));
    }

    private MirrorComparison.Item itemOf(Reminder reminder, DeadLetterMatch pairing) {
        Duration retention = facts.retention();
        return new MirrorComparison.Item(
                reminder.id().value(),
                reminder.key().contract().tenantId(),
                reminder.key().contract().contractId(),
                pairing.state(),
                running == null ? null : running.contains(DeadLetterWorkflow.id(reminder.id())),
                pairing.copies().stream()
                        .sorted(comparing(QueuedCopy::sentAt))
                        .map(copy -> new MirrorComparison.Held(
                                copy.messageId(),
                                copy.sentAt(),
                                retention == null ? null : copy.sentAt().plus(retention)))
                        .toList());
    }
}
