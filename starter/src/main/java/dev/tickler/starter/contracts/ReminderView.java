package dev.tickler.starter.contracts;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.domain.reminder.ReminderState;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reminder as the API shows it.
 *
 * @param blockedBy why a scheduled reminder will be skipped unless something changes
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ReminderView(
        String id,
        String idempotencyKey,
        LocalDate renewalDate,
        String step,
        Channel channel,
        String to,
        Instant dueAt,
        ReminderState state,
        @Nullable Reason reason,
        @Nullable Reason blockedBy,
        List<AttemptView> attempts) {

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record AttemptView(
            Instant at,
            Attempt.Result result,
            String answer,
            @Nullable String messageId,
            String subject,
            String text) {
        public static List<AttemptView> allOf(Reminder reminder) {
            return reminder.attempts().stream()
                    .map(attempt -> new AttemptView(
                            attempt.startedAt(),
                            attempt.result(),
                            attempt.answer(),
                            attempt.messageId(),
                            attempt.wording().subject(),
                            attempt.wording().text()))
                    .toList();
        }
    }

    public static String addressOf(ReminderKey key) {
        return key.isErased() ? "erased" : key.address();
    }

    public static ReminderView of(Reminder reminder) {
        return of(reminder, null);
    }

    static ReminderView of(Reminder reminder, @Nullable Reason blockedBy) {
        ReminderKey key = reminder.key();
        return new ReminderView(
                reminder.id().value(),
                reminder.id().idempotencyKey(),
                key.renewalDate(),
                key.step(),
                key.channel(),
                addressOf(key),
                reminder.plan().dueAt(),
                reminder.state(),
                reminder.status().reason(),
                blockedBy,
                AttemptView.allOf(reminder));
    }
}
