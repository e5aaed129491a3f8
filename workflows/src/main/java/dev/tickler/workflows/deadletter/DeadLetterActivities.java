package dev.tickler.workflows.deadletter;

import io.temporal.activity.ActivityInterface;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A decision changes nothing if the reminder has failed again after {@code failedBy}. */
@ActivityInterface
public interface DeadLetterActivities {
    Verdict readDeadLetter(String reminderId);

    Verdict redrive(String reminderId, boolean mayDuplicate, @Nullable String keyName, Instant failedBy);

    Verdict discard(String reminderId, @Nullable String keyName, Instant failedBy);
}
