package dev.tickler.store;

import dev.tickler.domain.Reason;
import dev.tickler.domain.access.Actors;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.domain.reminder.ReminderPlan;
import dev.tickler.domain.reminder.ReminderState;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.springframework.stereotype.Component;

/** Writes the side effects of a change to a reminder, in the transaction that makes the change. */
@Component
final class ReminderChangeHandler {
    private final Outbox outbox;
    private final SuppressionRepository suppressions;
    private final AuditLog audit;
    private final InstantSource clock;

    ReminderChangeHandler(Outbox outbox, SuppressionRepository suppressions, AuditLog audit, InstantSource clock) {
        this.outbox = outbox;
        this.suppressions = suppressions;
        this.audit = audit;
        this.clock = clock;
    }

    /**
     * Signals dead-letter workflows through the outbox, audits dead letters that closed automatically, and suppresses
     * the addresses that a provider reports as bounced or opted out.
     */
    void handle(List<ReminderChange> changes) {
        List<OutboxMessage> outboxMessages = new ArrayList<>();
        for (ReminderChange change : changes) {
            ReminderKey key = change.after().key();
            if (change.entered(ReminderState.DEAD_LETTERED)
                    || change.left(ReminderState.DEAD_LETTERED)
                    || changedOpenDeadLetter(change)) {
                outboxMessages.add(OutboxMessage.deadLetter(change.after(), clock.instant()));
            }
            if (change.left(ReminderState.DEAD_LETTERED)
                    && !isRedrive(change)
                    && !change.entered(ReminderState.SKIPPED, Reason.DISCARDED)) {
                audit.record(closingOf(change.after()), () -> true);
            }
            if (change.entered(ReminderState.BOUNCED, Reason.ADDRESS_BOUNCED)) {
                suppressions.add(key.contract().tenantId(), key.address(), Reason.ADDRESS_BOUNCED);
            }
            if (change.entered(ReminderState.SKIPPED, Reason.OPTED_OUT) && wasReportedByProvider(change)) {
                suppressions.add(key.contract().tenantId(), key.address(), Reason.OPTED_OUT);
            }
            if (isRedrive(change)) {
                // A redrive says that the address works again, so it lifts a bounce. It never lifts an opt-out.
                suppressions.lift(key.contract().tenantId(), key.address(), Reason.ADDRESS_BOUNCED);
            }
        }
        outbox.add(outboxMessages);
    }

    /** Tells renewal workflows what they cannot be expecting: a redrive, a retry after a receipt, or the end of parking. */
    void wakeRenewals(List<ReminderChange> changes) {
        outbox.add(changes.stream()
                .filter(ReminderChangeHandler::needsASignal)
                .map(ReminderChange::after)
                .map(reminder -> OutboxMessage.renewal(
                        reminder.key().contract(), reminder.plan().renewal().deadline(), clock.instant()))
                .toList());
    }

    private static boolean wasReportedByProvider(ReminderChange change) {
        return change.before() != null
                && !change.before().attempts().equals(change.after().attempts());
    }

    /** Such a change needs a signal, because the workflow shows the deadline and whether a redrive is possible. */
    private static boolean changedOpenDeadLetter(ReminderChange change) {
        Reminder before = change.before();
        ReminderPlan plan = change.after().plan();
        return before != null
                && change.after().is(ReminderState.DEAD_LETTERED)
                && !(before.plan().renewal().equals(plan.renewal())
                        && before.plan().withdrawn() == plan.withdrawn());
    }

    private static boolean needsASignal(ReminderChange change) {
        Reminder before = change.before();
        Reminder after = change.after();
        return before != null
                && ((!before.state().isPending() && after.is(ReminderState.SCHEDULED))
                        || (before.hasParkingReason() && !after.hasParkingReason()));
    }

    private static boolean isRedrive(ReminderChange change) {
        return change.left(ReminderState.DEAD_LETTERED) && change.entered(ReminderState.SCHEDULED, Reason.REDRIVEN);
    }

    private static AuditEvent closingOf(Reminder reminder) {
        String cause =
                Objects.toString(reminder.status().reason(), reminder.state().toString());
        return AuditEvent.onReminder(Actors.SYSTEM, "close", reminder).detailed(cause);
    }
}
