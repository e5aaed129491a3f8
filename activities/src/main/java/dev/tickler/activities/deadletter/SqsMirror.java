package dev.tickler.activities.deadletter;

import dev.tickler.activities.Meters;
import dev.tickler.domain.reminder.DeadLetterSummary;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.State;
import dev.tickler.sqs.SqsQueue;
import dev.tickler.store.Store;
import dev.tickler.workflows.deadletter.MirrorActivities;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.sqs.model.SendMessageRequest;
import tools.jackson.databind.json.JsonMapper;

/** Copies dead letters to an SQS queue, for whatever already watches one. The store remains the record. */
public final class SqsMirror implements MirrorActivities {
    private static final JsonMapper JSON = JsonMapper.builder().build();

    private final @Nullable SqsQueue queue;
    private final Store store;
    private final Meters meters;

    public SqsMirror(@Nullable SqsQueue queue, Store store, Meters meters) {
        this.queue = queue;
        this.store = store;
        this.meters = meters;
    }

    @Override
    public String copyToSqs(String reminderId) {
        if (queue == null) {
            return "Not copied: TICKLER_SQS_DLQ_URL is not set";
        }
        Optional<Reminder> open =
                store.reminders().find(new ReminderId(reminderId)).filter(reminder -> reminder.is(State.DEAD_LETTERED));
        if (open.isEmpty()) {
            return "Not copied: it is closed already";
        }
        DeadLetterSummary copy = DeadLetterSummary.of(open.get());
        SendMessageRequest.Builder request =
                SendMessageRequest.builder().queueUrl(queue.url()).messageBody(JSON.writeValueAsString(copy));
        if (queue.isFifo()) {
            request.messageGroupId(reminderId)
                    .messageDeduplicationId(reminderId + "-" + copy.failedAt().toEpochMilli());
        }
        String messageId = queue.client().sendMessage(request.build()).messageId();
        meters.mirrored(open.get().failure());
        return "Copied as SQS message " + messageId;
    }
}
