package dev.tickler.activities.deadletter;

import dev.tickler.domain.access.KeyNames;
import dev.tickler.domain.reminder.DeadLetterDecisions;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.FailureCause;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.platform.providers.FailureAdvice;
import dev.tickler.store.AuditEvent;
import dev.tickler.store.AuditLog;
import dev.tickler.store.Ledger;
import dev.tickler.store.PendingDecisions;
import dev.tickler.store.PendingDecisions.Order;
import dev.tickler.store.ReminderChange;
import dev.tickler.store.ReminderRepository;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.deadletter.DeadLetterActivities;
import dev.tickler.workflows.deadletter.DeadLetterStatus;
import io.temporal.spring.boot.ActivityImpl;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Carries out what operators decide about dead letters. */
@Component
@ActivityImpl(taskQueues = TaskQueues.WORKFLOWS)
public final class DeadLetterActivitiesImpl implements DeadLetterActivities {
    private static final Logger log = LoggerFactory.getLogger(DeadLetterActivitiesImpl.class);

    private final ReminderRepository reminders;
    private final PendingDecisions decisions;
    private final AuditLog audit;
    private final Ledger ledger;
    private final InstantSource clock;

    public DeadLetterActivitiesImpl(
            ReminderRepository reminders,
            PendingDecisions decisions,
            AuditLog audit,
            Ledger ledger,
            InstantSource clock) {
        this.reminders = reminders;
        this.decisions = decisions;
        this.audit = audit;
        this.ledger = ledger;
        this.clock = clock;
    }

    @Override
    public DeadLetterStatus readDeadLetter(String reminderId) {
        return reminders
                .find(new ReminderId(reminderId))
                .map(this::statusOf)
                .orElse(DeadLetterStatus.withoutFailure("No such reminder is in the store"));
    }

    @Override
    public DeadLetterStatus redrive(
            String reminderId, boolean mayDuplicate, @Nullable String keyName, Instant failedBy) {
        return decide(reminderId, Decision.redrive(mayDuplicate), keyName, failedBy);
    }

    @Override
    public DeadLetterStatus discard(String reminderId, @Nullable String keyName, Instant failedBy) {
        return decide(reminderId, Decision.DISCARD, keyName, failedBy);
    }

    private DeadLetterStatus decide(String reminderId, Decision decision, @Nullable String keyName, Instant failedBy) {
        ReminderId id = new ReminderId(reminderId);
        reminders
                .find(id)
                .filter(found -> found.is(ReminderState.DEAD_LETTERED)
                        && !found.failure().failedAt().isAfter(failedBy))
                .ifPresentOrElse(
                        found -> carryOut(Order.of(found, decision, KeyNames.inSignal(keyName)), found),
                        () -> decisions.removeIfObsolete(id));
        return readDeadLetter(reminderId);
    }

    private void carryOut(Order signalled, Reminder deadLetter) {
        if (signalled.decision().objectionFor(deadLetter, clock.instant()).isPresent()) {
            decisions.remove(List.of(signalled));
        } else if (decisions.carryOut(signalled, order -> apply(order, deadLetter))) {
            log.info(
                    "Dead letter {} closed after a {} by {}", deadLetter.id(), signalled.decision(), signalled.actor());
        }
    }

    private boolean apply(Order order, Reminder deadLetter) {
        return audit.record(
                AuditEvent.onReminder(order.actor(), order.decision().toString(), deadLetter),
                () -> ledger.updateInTransaction(
                                order.reminder(),
                                current -> order.stillConcerns(current)
                                        ? order.decision().applyTo(current, clock.instant())
                                        : current)
                        .filter(ReminderChange::happened)
                        .isPresent());
    }

    private DeadLetterStatus statusOf(Reminder reminder) {
        if (!reminder.is(ReminderState.DEAD_LETTERED)) {
            return DeadLetterStatus.withoutFailure("Closed. The reminder is " + reminder.status());
        }
        Instant now = clock.instant();
        FailureCause cause = FailureCause.of(reminder);
        Optional<DeadLetterDecisions.Objection> ruledOut = DeadLetterDecisions.objection(reminder, true, now);
        Decision redrive = Decision.redrive(
                DeadLetterDecisions.objection(reminder, false, now).isPresent());
        String summary = """
                The %s failed as `%s` with the code `%s` after %d attempt(s). Its deadline is %s.

                %s

                Signals: %s`discard` gives up on it.""".formatted(
                        cause.channel(),
                        cause.reason(),
                        cause.code(),
                        reminder.attemptCount(),
                        reminder.plan().renewal().deadline(),
                        ruledOut.map(DeadLetterDecisions.Objection::message).orElseGet(() -> FailureAdvice.on(cause)),
                        ruledOut.isPresent() ? "only " : "`" + redrive.signal() + "` sends it again, and ");
        return new DeadLetterStatus(
                summary,
                cause.reason().toString(),
                reminder.failure().failedAt(),
                ruledOut.isPresent() ? null : reminder.plan().renewal().closesAt());
    }
}
