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

/** Compares the queue with the dead letters in the database, and can repair the queue to match them. */
final class MirrorComparer {
    private final DeadLetterRepository deadLetters;
    private final ReminderRepository reminders;
    private final SqsQueue queue;
    private final QueueAttributes attributes;
    private final @Nullable Set<String> running;

    /** {@code running} holds the ids of the running dead-letter workflows, or is null if Temporal did not answer. */
    MirrorComparer(
            DeadLetterRepository deadLetters,
            ReminderRepository reminders,
            SqsQueue queue,
            @Nullable Set<String> running) {
        this.deadLetters = deadLetters;
        this.reminders = reminders;
        this.queue = queue;
        this.running = running;
        attributes = queue.attributes();
        if (attributes.deadLetterQueue() != null) {
            throw new CommandFailedException(
                    "%s has a redrive policy, so reading it could move its messages to %s. Remove the policy."
                            .formatted(attributes.name(), attributes.deadLetterQueue()));
        }
    }

    MirrorComparison compare(boolean repair) {
        // List the dead letters before reading the queue, and look each one up afterwards. One that opens meanwhile
        // is then not reported as missing or resolved.
        List<ReminderId> open = deadLetters.ids();
        try (QueueSnapshot snapshot = new QueueSnapshot(queue)) {
            snapshot.readAll(attributes.messages());
            Map<Reminder, DeadLetterMatch> matches = matchCopies(open, snapshot.copies());
            List<MirrorComparison.Item> items = matches.entrySet().stream()
                    .map(entry -> itemOf(entry.getKey(), entry.getValue()))
                    .sorted(comparing(MirrorComparison.Item::state).thenComparing(MirrorComparison.Item::id))
                    .toList();
            int ours = items.stream().mapToInt(item -> item.copies().size()).sum();
            int read = snapshot.size();
            return new MirrorComparison(
                    queue.url(),
                    MirrorComparison.count(items),
                    read - ours,
                    Math.max(0, attributes.messages() - read),
                    items,
                    repair ? repair(matches, snapshot) : null);
        }
    }

    private Map<Reminder, DeadLetterMatch> matchCopies(List<ReminderId> open, List<QueuedCopy> copies) {
        Instant freshSince =
                SqsCopyRules.refreshAge(attributes).map(Instant.now()::minus).orElse(Instant.MIN);
        Map<ReminderId, List<QueuedCopy>> byId = copies.stream().collect(groupingBy(QueuedCopy::reminderId));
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

    /** Sends before it deletes, so that an interrupted repair never removes a dead letter's only copy. */
    private MirrorComparison.Repair repair(Map<Reminder, DeadLetterMatch> matches, QueueSnapshot snapshot) {
        List<Reminder> lacking = matches.entrySet().stream()
                .filter(entry -> entry.getValue().needsACopy())
                .map(Map.Entry::getKey)
                .toList();
        String repairId = UUID.randomUUID().toString();
        lacking.forEach(deadLetter -> SqsCopyRules.send(queue, deadLetter, repairId));
        return new MirrorComparison.Repair(
                lacking.size(),
                snapshot.delete(matches.values().stream()
                        .flatMap(match -> match.surplus().stream())
                        .toList()));
    }

    private MirrorComparison.Item itemOf(Reminder reminder, DeadLetterMatch match) {
        Duration retention = attributes.retention();
        return new MirrorComparison.Item(
                reminder.id().value(),
                reminder.key().contract().tenantId(),
                reminder.key().contract().contractId(),
                match.state(),
                running == null ? null : running.contains(DeadLetterWorkflow.id(reminder.id())),
                match.copies().stream()
                        .sorted(comparing(QueuedCopy::sentAt))
                        .map(copy -> new MirrorComparison.Copy(
                                copy.messageId(),
                                copy.sentAt(),
                                retention == null ? null : copy.sentAt().plus(retention)))
                        .toList());
    }
}
