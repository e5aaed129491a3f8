package dev.tickler.activities.deadletter;

import dev.tickler.activities.Meters;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.State;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.store.Store;
import dev.tickler.workflows.deadletter.MirrorActivities;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityInfo;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;

/** Copies dead letters to an SQS queue, for whatever already watches one. The store remains the record. */
public final class SqsMirror implements MirrorActivities {
    private final @Nullable SqsQueue queue;
    private final Store store;
    private final Meters meters;

    public SqsMirror(@Nullable SqsQueue queue, Store store, Meters meters) {
        this.queue = queue;
        this.store = store;
        this.meters = meters;
    }

    @Override
    public String copyToSqs(String reminderId, boolean renewal) {
        if (queue == null) {
            return "Not copied: TICKLER_SQS_DLQ_URL is not set";
        }
        Optional<Reminder> open =
                store.reminders().find(new ReminderId(reminderId)).filter(reminder -> reminder.is(State.DEAD_LETTERED));
        if (open.isEmpty()) {
            return "Not copied: it is closed already";
        }
        ActivityInfo task = Activity.getExecutionContext().getInfo();
        String occasion = task.getWorkflowRunId() + task.getActivityId();
        String messageId = watched(() -> Copies.send(queue, open.get(), occasion));
        if (!renewal) {
            meters.mirrored(open.get().failure());
        }
        return "Copied as SQS message " + messageId;
    }

    @Override
    public @Nullable Duration readRenewalAge() {
        return queue == null ? null : Copies.renewalAge(watched(queue::facts)).orElse(null);
    }

    private <T> T watched(Supplier<T> call) {
        try {
            return call.get();
        } catch (SdkException e) {
            meters.mirrorFailed();
            throw e;
        }
    }
}
