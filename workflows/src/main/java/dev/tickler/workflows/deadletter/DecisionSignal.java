package dev.tickler.workflows.deadletter;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.reminder.Decision;
import io.temporal.common.converter.DataConverterException;
import io.temporal.common.converter.DefaultDataConverter;
import io.temporal.common.converter.RawValue;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A signal to redrive or discard, together with the failure that it is about. */
final class DecisionSignal {
    private final Decision decision;
    private final @Nullable String keyName;
    private final Instant failedBy;

    /**
     * @param shownFailure which failure the signal is about if its input names none
     * @throws DataConverterException if the input cannot be read
     */
    DecisionSignal(Decision decision, @Nullable RawValue keyName, @Nullable RawValue failedAt, Instant shownFailure) {
        this.decision = decision;
        this.keyName = read(keyName, String.class);
        this.failedBy = requireNonNullElse(read(failedAt, Instant.class), shownFailure);
    }

    boolean isDiscard() {
        return decision == Decision.DISCARD;
    }

    DeadLetterStatus execute(DeadLetterActivities activities, String reminderId) {
        return isDiscard()
                ? activities.discard(reminderId, keyName, failedBy)
                : activities.redrive(reminderId, decision == Decision.REDRIVE_MAY_DUPLICATE, keyName, failedBy);
    }

    /** Why the dead letter is still open after this signal. Null if it has closed. */
    @Nullable
    String explain(DeadLetterStatus result) {
        if (result.failedAt() == null) {
            return null;
        }
        return changedNothing(
                decision,
                result.failedAt().isAfter(failedBy)
                        ? "it was about an earlier failure of this reminder. If it holds for this failure too, send it again."
                        : "that redrive is not allowed. The signals that are allowed are listed below.");
    }

    static String changedNothing(Decision decision, String reason) {
        return "The `%s` signal changed nothing, because %s".formatted(decision.signal(), reason);
    }

    private static <T> @Nullable T read(@Nullable RawValue value, Class<T> type) {
        return value == null
                ? null
                : DefaultDataConverter.STANDARD_INSTANCE.fromPayload(value.getPayload(), type, type);
    }
}
