package dev.tickler.workflows.deadletter;

import io.temporal.activity.ActivityInterface;

@ActivityInterface
public interface MirrorActivities {
    /** Returns what was done, for the Temporal UI. */
    String copyToSqs(String reminderId);
}
