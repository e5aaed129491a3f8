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

/** How a dead letter's copy is written to SQS, and when it is due to be written again. */
public final class SqsCopyRules {
    private static final JsonMapper JSON = JsonMapper.builder().build();

    private SqsCopyRules() {}

    /**
     * Returns the message's id.
     *
     * @param occasion a FIFO queue drops a second copy for the same one
     */
    public static String send(SqsQueue queue, Reminder deadLetter, String occasion) {
        SendMessageRequest.Builder request = SendMessageRequest.builder()
                .queueUrl(queue.url())
                .messageBody(JSON.writeValueAsString(DeadLetterSummary.of(deadLetter)));
        if (queue.isFifo()) {
            // A group of its own, since a message that is being read hides the rest of its group.
            String unique = Hashes.of(deadLetter.id() + occasion);
            request.messageGroupId(unique).messageDeduplicationId(unique);
        }
        return queue.client().sendMessage(request.build()).messageId();
    }

    /** The last tenth of a copy's life is left for an outage. Empty if the queue deletes nothing. */
    public static Optional<Duration> renewalAge(QueueAttributes queue) {
        return Optional.ofNullable(queue.retention())
                .map(retention -> retention.multipliedBy(9).dividedBy(10));
    }
}
