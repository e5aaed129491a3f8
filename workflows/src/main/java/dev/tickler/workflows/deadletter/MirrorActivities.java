package dev.tickler.workflows.deadletter;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The activities that copy a dead letter to SQS. */
@ActivityInterface
public interface MirrorActivities {
    /** Returns what was done, for the Temporal UI. */
    @ActivityMethod(name = "CopyToSqs")
    String copyToSqs(String reminderId, boolean refresh);

    /** The age at which a copy must be sent again, by the queue's current retention. Null if it deletes nothing. */
    @ActivityMethod(name = "ReadRenewalAge")
    @Nullable
    Duration readRefreshAge();
}
