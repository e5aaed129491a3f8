package dev.tickler.workflows.deadletter;

import io.temporal.activity.ActivityInterface;
import org.jspecify.annotations.Nullable;

@ActivityInterface
public interface DeadLetterActivities {
    Verdict readDeadLetter(String reminderId);

    Verdict redrive(String reminderId, boolean mayDuplicate, @Nullable String keyName);

    Verdict discard(String reminderId, @Nullable String keyName);
}
