package dev.tickler.cli.mirror;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.tickler.sqs.SqsQueue;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.sqs.model.ChangeMessageVisibilityBatchRequestEntry;
import software.amazon.awssdk.services.sqs.model.DeleteMessageBatchRequestEntry;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName;

/**
 * A queue's messages. SQS has no way to look without receiving, so they are hidden until this is closed. If the process
 * dies first, they come back by themselves.
 */
final class Reading implements AutoCloseable {
    private static final int BATCH = 10;

    /** SQS hides at most 120,000 at once. */
    private static final int MOST_MESSAGES = 100_000;

    private static final Duration HIDDEN_AT_LEAST = Duration.ofSeconds(30);
    private static final Duration HIDDEN_PER_MESSAGE = Duration.ofMillis(50);

    private final SqsQueue queue;
    private final Map<String, String> handles = new LinkedHashMap<>();
    private final List<Copy> copies = new ArrayList<>();

    Reading(SqsQueue queue) {
        this.queue = queue;
    }

    /** An empty answer does not prove an empty queue, so it asks twice while it has fewer than the queue claims. */
    void readAll(int expected) {
        Duration hidden = HIDDEN_AT_LEAST.plus(HIDDEN_PER_MESSAGE.multipliedBy(Math.min(expected, MOST_MESSAGES)));
        int inVain = 0;
        while (size() < MOST_MESSAGES && inVain < (size() < expected ? 2 : 1)) {
            int before = size();
            receive(hidden);
            inVain = size() > before ? 0 : inVain + 1;
        }
    }

    int size() {
        return handles.size();
    }

    List<Copy> copies() {
        return copies;
    }

    /** Returns how many SQS did delete. */
    int delete(List<Copy> surplus) {
        int before = size();
        for (List<Copy> batch : Lists.partition(surplus, BATCH)) {
            List<DeleteMessageBatchRequestEntry> entries = batch.stream()
                    .map(copy -> DeleteMessageBatchRequestEntry.builder()
                            .id(copy.messageId())
                            .receiptHandle(handles.get(copy.messageId()))
                            .build())
                    .toList();
            queue.client()
                    .deleteMessageBatch(request -> request.queueUrl(queue.url()).entries(entries))
                    .successful()
                    .forEach(deleted -> handles.remove(deleted.id()));
        }
        return before - size();
    }

    @Override
    public void close() {
        for (List<String> batch : Iterables.partition(handles.keySet(), BATCH)) {
            List<ChangeMessageVisibilityBatchRequestEntry> entries = batch.stream()
                    .map(id -> ChangeMessageVisibilityBatchRequestEntry.builder()
                            .id(id)
                            .receiptHandle(handles.get(id))
                            .visibilityTimeout(0)
                            .build())
                    .toList();
            queue.client()
                    .changeMessageVisibilityBatch(
                            request -> request.queueUrl(queue.url()).entries(entries));
        }
    }

    private void receive(Duration hidden) {
        List<Message> messages = queue.client()
                .receiveMessage(request -> request.queueUrl(queue.url())
                        .maxNumberOfMessages(BATCH)
                        .waitTimeSeconds(1)
                        .visibilityTimeout((int) hidden.toSeconds())
                        .messageSystemAttributeNames(MessageSystemAttributeName.SENT_TIMESTAMP))
                .messages();
        for (Message message : messages) {
            // One message can be received twice, and must not then be deleted as its own double.
            if (handles.put(message.messageId(), message.receiptHandle()) == null) {
                Copy.in(message).ifPresent(copies::add);
            }
        }
    }
}
