package dev.tickler.workflows.deadletter;

import dev.tickler.domain.reminder.ReminderId;
import io.temporal.common.converter.RawValue;
import io.temporal.workflow.QueryMethod;
import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import org.jspecify.annotations.Nullable;

/**
 * Holds one failed reminder until a person decides. No signal needs any input, so each works from the Temporal UI.
 *
 * <p>A signal that decides may be given two strings: the name of a key, for the audit trail, and the time of the failure
 * that it is about. They arrive as raw values, because the SDK silently drops a signal whose input has the wrong type.
 */
@WorkflowInterface
public interface DeadLetterWorkflow {
    String TYPE = "DeadLetterWorkflow";
    String ID_PREFIX = "dead-letter/";

    static String id(ReminderId reminder) {
        return ID_PREFIX + reminder;
    }

    /** Returns how the dead letter was closed. Only a run that continues another is given a copy. */
    @WorkflowMethod(name = TYPE)
    String run(String reminderId, @Nullable SqsCopy copy);

    @SignalMethod(name = "redrive", description = "Send it again, under the same idempotency key")
    void redrive(@Nullable RawValue keyName, @Nullable RawValue failedAt);

    @SignalMethod(
            name = "redriveMayDuplicate",
            description = "Send it again, although its outcome is unknown and it may arrive twice")
    void redriveMayDuplicate(@Nullable RawValue keyName, @Nullable RawValue failedAt);

    @SignalMethod(name = "discard", description = "Give up on it")
    void discard(@Nullable RawValue keyName, @Nullable RawValue failedAt);

    @SignalMethod(name = "changed", description = "Read the dead letter again. Harmless at any time")
    void changed();

    @QueryMethod(name = "status", description = "Why it failed, and what can be done")
    DeadLetterStatus status();
}
