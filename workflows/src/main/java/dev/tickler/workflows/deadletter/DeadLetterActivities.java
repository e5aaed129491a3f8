package dev.tickler.workflows.deadletter;

import io.temporal.activity.ActivityInterface;

@ActivityInterface
public interface DeadLetterActivities {
    Verdict readDeadLetter(String reminderId);

    Verdict redrive(String reminderId, boolean mayDuplicate);

    Verdict discard(String reminderId);
}
