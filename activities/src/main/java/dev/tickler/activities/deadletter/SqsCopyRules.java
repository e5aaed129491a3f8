package dev.tickler.activities.deadletter;

import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.Hashes;
import dev.tickler.domain.reminder.DeadLetterSummary;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.platform.sqs.QueueAttributes;
import dev.tickler.platform.sqs.SqsQueue;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.sqs.model.SendMessageBatchRequestEntry;
import software.amazon.awssdk.services.sqs.model.SendMessageBatchResultEntry;
import tools.jackson.databind.json.JsonMapper;

/** How a dead letter's copy is written to SQS, and when it must be written again. */
public final class SqsCopyRules {
    private static final JsonMapper JSON = JsonMapper.builder().build();

    private SqsCopyRules() {}

    /**
     * Sends up to {@link SqsQueue#BATCH} copies, and returns the message ids of those that SQS took.
     *
     * @param deduplicationKey a FIFO queue drops a second copy of one failure that has the same key
     */
    public static Map<ReminderId, String> send(SqsQueue queue, List<Reminder> deadLetters, String deduplicationKey) {
        List<SendMessageBatchRequestEntry> entries = deadLetters.stream()
                .map(letter -> entryFor(letter, queue, deduplicationKey))
                .toList();
        return queue
                .client()
                .sendMessageBatch(request -> request.queueUrl(queue.url()).entries(entries))
                .successful()
                .stream()
                .collect(toMap(sent -> new ReminderId(sent.id()), SendMessageBatchResultEntry::messageId));
    }

    /** Returns the message's id. */
    public static String send(SqsQueue queue, Reminder deadLetter, String deduplicationKey) {
        return Optional.ofNullable(
                        send(queue, List.of(deadLetter), deduplicationKey).get(deadLetter.id()))
                .orElseThrow(() -> SdkClientException.create("SQS did not take the copy"));
    }

    private static SendMessageBatchRequestEntry entryFor(Reminder deadLetter, SqsQueue queue, String deduplicationKey) {
        SendMessageBatchRequestEntry.Builder entry = SendMessageBatchRequestEntry.builder()
                .id(deadLetter.id().value())
                .messageBody(JSON.writeValueAsString(DeadLetterSummary.of(deadLetter)));
        if (queue.isFifo()) {
            // Each copy gets a group of its own, because a message that is being read hides the rest of its group.
            String unique =
                    Hashes.of(deadLetter.id() + " " + deadLetter.failure().failedAt() + deduplicationKey);
            entry.messageGroupId(unique).messageDeduplicationId(unique);
        }
        return entry.build();
    }

    /** A copy is sent again at nine tenths of the retention, which leaves time for an outage. Empty if the queue deletes nothing. */
    public static Optional<Duration> refreshAge(QueueAttributes queue) {
        return Optional.ofNullable(queue.retention())
                .map(retention -> retention.multipliedBy(9).dividedBy(10));
    }
}
