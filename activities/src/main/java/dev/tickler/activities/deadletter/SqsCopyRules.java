package dev.tickler.activities.deadletter;

import dev.tickler.domain.Hashes;
import dev.tickler.domain.reminder.DeadLetterSummary;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.platform.sqs.QueueAttributes;
import dev.tickler.platform.sqs.SqsQueue;
import java.time.Duration;
import java.util.Optional;
import software.amazon.awssdk.services.sqs.model.SendMessageRequest;
import tools.jackson.databind.json.JsonMapper;

/** How a dead letter's copy is written to SQS, and when it must be written again. */
public final class SqsCopyRules {
    private static final JsonMapper JSON = JsonMapper.builder().build();

    private SqsCopyRules() {}

    /**
     * Returns the message's id.
     *
     * @param deduplicationKey a FIFO queue drops a second copy that has the same key
     */
    public static String send(SqsQueue queue, Reminder deadLetter, String deduplicationKey) {
        SendMessageRequest.Builder request = SendMessageRequest.builder()
                .queueUrl(queue.url())
                .messageBody(JSON.writeValueAsString(DeadLetterSummary.of(deadLetter)));
        if (queue.isFifo()) {
            // Each copy gets a group of its own, because a message that is being read hides the rest of its group.
            String unique = Hashes.of(deadLetter.id() + deduplicationKey);
            request.messageGroupId(unique).messageDeduplicationId(unique);
        }
        return queue.client().sendMessage(request.build()).messageId();
    }

    /** A copy is sent again at nine tenths of the retention, which leaves time for an outage. Empty if the queue deletes nothing. */
    public static Optional<Duration> refreshAge(QueueAttributes queue) {
        return Optional.ofNullable(queue.retention())
                .map(retention -> retention.multipliedBy(9).dividedBy(10));
    }
}
