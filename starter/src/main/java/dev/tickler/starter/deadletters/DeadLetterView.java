package dev.tickler.starter.deadletters;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.reminder.Cause;
import dev.tickler.domain.reminder.DeadLetterSummary;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Redrive;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.State;
import dev.tickler.starter.audit.AuditEntry;
import dev.tickler.starter.contracts.ReminderView;
import dev.tickler.store.Audit;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one dead letter, open or closed.
 *
 * @param code that of its {@link Cause}
 * @param advice what to do about it
 * @param objection why a plain redrive would be refused; null if it would not
 * @param waiting the decision that no worker has carried out yet; null if there is none
 * @param preview makes a decision apply to this failure only; see {@link Preview}
 * @param audit what has been done about it, oldest first
 */
public record DeadLetterView(
        @JsonUnwrapped DeadLetterSummary summary,
        boolean open,
        String code,
        String advice,
        Redrive.@Nullable Objection objection,
        @Nullable WaitingDecision waiting,
        String preview,
        String workflowId,
        ReminderView reminder,
        List<AuditEntry> audit) {

    static DeadLetterView of(
            Reminder reminder, @Nullable WaitingDecision waiting, List<Audit.Entry> audit, Instant now) {
        Redrive.Objection objection =
                Decision.REDRIVE.objectionFor(reminder, now).orElse(null);
        return new DeadLetterView(
                DeadLetterSummary.of(reminder),
                reminder.is(State.DEAD_LETTERED),
                Cause.of(reminder).code(),
                adviceOn(reminder, now),
                objection,
                waiting,
                Preview.of(now, List.of(reminder)).toString(),
                DeadLetterWorkflow.id(reminder.id()),
                ReminderView.of(reminder),
                audit.stream().map(AuditEntry::of).toList());
    }

    private static String adviceOn(Reminder reminder, Instant now) {
        if (!reminder.is(State.DEAD_LETTERED)) {
            return "Nothing is left to do. The reminder is " + reminder.status() + ".";
        }
        return Redrive.objection(reminder, true, now)
                .map(Redrive.Objection::words)
                .orElseGet(Cause.of(reminder)::advice);
    }
}
