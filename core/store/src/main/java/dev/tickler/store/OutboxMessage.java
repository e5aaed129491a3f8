package dev.tickler.store;

import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A note in the outbox that some workflow should look at the store again. It carries no orders, so it is harmless late,
 * twice or out of order. The deadline and reason only label a workflow that it starts.
 *
 * @param neededAt when the workflow has something to do; the earliest goes first
 */
public record OutboxMessage(
        Kind kind,
        ContractKey contract,
        @Nullable ReminderId reminder,
        @Nullable LocalDate deadline,
        @Nullable Reason reason,
        Instant neededAt) {

    public enum Kind {
        RENEWAL,
        RENEWAL_ENDED,
        DEAD_LETTER_OPENED,
        DEAD_LETTER_CLOSED
    }

    public static OutboxMessage renewal(ContractKey contract, @Nullable LocalDate deadline, Instant neededAt) {
        return new OutboxMessage(Kind.RENEWAL, contract, null, deadline, null, neededAt);
    }

    /** For a workflow that has nothing left to do, and is not to be started just to hear so. */
    static OutboxMessage renewalEnded(ContractKey contract, Instant neededAt) {
        return new OutboxMessage(Kind.RENEWAL_ENDED, contract, null, null, null, neededAt);
    }

    public static OutboxMessage deadLetter(Reminder reminder, Instant now) {
        return new OutboxMessage(
                reminder.is(ReminderState.DEAD_LETTERED) ? Kind.DEAD_LETTER_OPENED : Kind.DEAD_LETTER_CLOSED,
                reminder.key().contract(),
                reminder.id(),
                reminder.plan().renewal().deadline(),
                reminder.failure().reason(),
                now);
    }
}
