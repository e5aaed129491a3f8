package dev.tickler.workflows.deadletter;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

@ActivityInterface
public interface MirrorActivities {
    /** Returns what was done, for the Temporal UI. */
    @ActivityMethod(name = "CopyToSqs")
    String copyToSqs(String reminderId, boolean renewal);

    /** The age at which a copy needs renewing, by the queue's present retention. Null if none ever does. */
    @ActivityMethod(name = "ReadRenewalAge")
    @Nullable
    Duration readRenewalAge();
}
