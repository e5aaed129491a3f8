package dev.tickler.cli.mirror;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.tickler.platform.sqs.SqsQueue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import software.amazon.awssdk.services.sqs.model.BatchResultErrorEntry;
import software.amazon.awssdk.services.sqs.model.Message;

/**
 * A queue's messages. SQS has no way to look without receiving, so they are hidden until this is closed. If the process
 * dies first, they come back by themselves.
 */
final class QueueSnapshot implements AutoCloseable {

    /** SQS hides at most 120,000 at once. */
    private static final int MAX_MESSAGES = 100_000;

    private static final Duration MIN_VISIBILITY_TIMEOUT = Duration.ofSeconds(30);
    private static final Duration VISIBILITY_PER_MESSAGE = Duration.ofMillis(50);

    private final SqsQueue queue;
    private final Map<String, Message> held = new LinkedHashMap<>();
    private final List<QueuedCopy> copies = new ArrayList<>();

    QueueSnapshot(SqsQueue queue) {
        this.queue = queue;
    }

    /** An empty answer does not prove an empty queue, so it asks twice while it has fewer messages than expected. */
    void readAll(int expected) {
        Duration hidden =
                MIN_VISIBILITY_TIMEOUT.plus(VISIBILITY_PER_MESSAGE.multipliedBy(Math.min(expected, MAX_MESSAGES)));
        int emptyReceives = 0;
        while (size() < MAX_MESSAGES && emptyReceives < (size() < expected ? 2 : 1)) {
            int before = size();
            receive(hidden);
            emptyReceives = size() > before ? 0 : emptyReceives + 1;
        }
    }

    int size() {
        return held.size();
    }

    List<QueuedCopy> copies() {
        return copies;
    }

    /** Returns how many SQS did delete. */
    int delete(List<QueuedCopy> surplus) {
        List<Message> messages = surplus.stream()
                .map(copy -> requireNonNull(held.get(copy.messageId())))
                .toList();
        Set<String> kept =
                queue.delete(messages).stream().map(BatchResultErrorEntry::id).collect(toSet());
        messages.stream()
                .map(Message::messageId)
                .filter(id -> !kept.contains(id))
                .forEach(held::remove);
        return messages.size() - kept.size();
    }

    @Override
    public void close() {
        queue.hide(held.values(), message -> Duration.ZERO);
    }

    private void receive(Duration hidden) {
        for (Message message : queue.receive(Duration.ofSeconds(1), hidden)) {
            // One message can be received twice, and must not then be deleted as a duplicate of itself.
            if (held.put(message.messageId(), message) == null) {
                QueuedCopy.parse(message).ifPresent(copies::add);
            }
        }
    }
}
