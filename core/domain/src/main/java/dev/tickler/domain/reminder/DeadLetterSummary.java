package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import java.time.Instant;
import java.time.LocalDate;

/** A dead letter with nothing personal in it, as the API lists it and as it is copied to the dead-letter queue. */
public record DeadLetterSummary(
        String id,
        String eventId,
        String tenantId,
        String contractId,
        LocalDate deadline,
        Channel channel,
        int attempts,
        String idempotencyKey,
        Reason reason,
        Instant failedAt) {

    public static DeadLetterSummary of(Reminder reminder) {
        ReminderKey key = reminder.key();
        return new DeadLetterSummary(
                reminder.id().value(),
                reminder.plan().eventId(),
                key.contract().tenantId(),
                key.contract().contractId(),
                reminder.plan().renewal().deadline(),
                key.channel(),
                reminder.attemptCount(),
                reminder.id().idempotencyKey(),
                reminder.failure().reason(),
                reminder.failure().failedAt());
    }
}
