package dev.tickler.starter.deadletters;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.reminder.DeadLetterDecisions;
import dev.tickler.domain.reminder.DeadLetterSummary;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.FailureCause;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.platform.providers.FailureAdvice;
import dev.tickler.starter.audit.AuditEntry;
import dev.tickler.starter.contracts.ReminderView;
import dev.tickler.store.AuditLog;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one dead letter, open or closed.
 *
 * @param code that of its {@link FailureCause}
 * @param advice what to do about it
 * @param objection why a plain redrive would be refused; null if it would not
 * @param waiting the decision that no worker has carried out yet; null if there is none
 * @param preview makes a decision apply to this failure only; see {@link SelectionFingerprint}
 * @param audit what has been done about it, oldest first
 */
public record DeadLetterView(
        @JsonUnwrapped DeadLetterSummary summary,
        boolean open,
        String code,
        String advice,
        DeadLetterDecisions.@Nullable Objection objection,
        @Nullable WaitingDecision waiting,
        String preview,
        String workflowId,
        ReminderView reminder,
        List<AuditEntry> audit) {

    static DeadLetterView of(
            Reminder reminder, @Nullable WaitingDecision waiting, List<AuditLog.Entry> audit, Instant now) {
        DeadLetterDecisions.Objection objection =
                Decision.REDRIVE.objectionFor(reminder, now).orElse(null);
        return new DeadLetterView(
                DeadLetterSummary.of(reminder),
                reminder.is(ReminderState.DEAD_LETTERED),
                FailureCause.of(reminder).code(),
                adviceOn(reminder, now),
                objection,
                waiting,
                SelectionFingerprint.of(now, List.of(reminder)).toString(),
                DeadLetterWorkflow.id(reminder.id()),
                ReminderView.of(reminder),
                audit.stream().map(AuditEntry::of).toList());
    }

    private static String adviceOn(Reminder reminder, Instant now) {
        if (!reminder.is(ReminderState.DEAD_LETTERED)) {
            return "Nothing is left to do. The reminder is " + reminder.status() + ".";
        }
        return DeadLetterDecisions.objection(reminder, true, now)
                .map(DeadLetterDecisions.Objection::message)
                .orElseGet(() -> FailureAdvice.on(FailureCause.of(reminder)));
    }
}
