package dev.tickler.workflows.deadletter;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The local activities of a dead letter. A decision is ignored if the reminder failed again after {@code failedBy}. */
@ActivityInterface
public interface DeadLetterActivities {
    @ActivityMethod(name = "ReadDeadLetter")
    DeadLetterStatus readDeadLetter(String reminderId);

    @ActivityMethod(name = "Redrive")
    DeadLetterStatus redrive(String reminderId, boolean mayDuplicate, @Nullable String keyName, Instant failedBy);

    @ActivityMethod(name = "Discard")
    DeadLetterStatus discard(String reminderId, @Nullable String keyName, Instant failedBy);
}
