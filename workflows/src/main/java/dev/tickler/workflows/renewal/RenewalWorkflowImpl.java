package dev.tickler.workflows.renewal;

import dev.tickler.workflows.LocalActivityStubs;
import dev.tickler.workflows.SearchAttributeKeys;
import io.temporal.failure.CanceledFailure;
import io.temporal.failure.TemporalFailure;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

public final class RenewalWorkflowImpl implements RenewalWorkflow {
    private final PlanningActivities planning = LocalActivityStubs.stub(PlanningActivities.class, "Ask the store");
    private final RunningTasks tasks = new RunningTasks(this::crossOff, this::changed);

    private RenewalSchedule schedule = RenewalSchedule.UNREAD;
    private boolean outdated;

    @Override
    public String run(ContractRef contract) {
        try {
            loadSchedule(contract);
            LocalDate renewalDate = schedule.renewalDate();
            while (!followAgendaToTheEnd()) {
                loadSchedule(contract);
                if (tasks.areDone()
                        && (hasMovedOnFrom(renewalDate) || Workflow.getInfo().isContinueAsNewSuggested())) {
                    Workflow.continueAsNew(SearchAttributeKeys.carriedOver(), contract);
                }
            }
            return schedule.summary() + " Nothing is left to send.";
        } catch (TemporalFailure failure) {
            if (CancellationScope.current().isCancelRequested()) {
                Workflow.newDetachedCancellationScope(() -> stopRenewal(contract))
                        .run();
                throw new CanceledFailure("This renewal's remaining reminders are skipped");
            }
            throw failure;
        }
    }

    @Override
    public void changed() {
        outdated = true;
    }

    @Override
    public RenewalSchedule status() {
        return schedule;
    }

    private void loadSchedule(ContractRef contract) {
        outdated = false;
        schedule = planning.loadSchedule(contract);
        Workflow.setCurrentDetails(schedule.summary());
        if (schedule.deadline() != null) {
            SearchAttributeKeys.update(
                    SearchAttributeKeys.DEADLINE, schedule.deadline().toString());
        }
    }

    /** Starts each errand at its time. Returns false as soon as another agenda is needed. */
    private boolean followAgendaToTheEnd() {
        for (ReminderTask task : schedule.tasks().stream().filter(tasks::lack).toList()) {
            if (!sleepUntil(task.startAt(), task.summary())) {
                return false;
            }
            tasks.start(task);
        }
        Workflow.await(() -> outdated || tasks.areDoneWith(schedule));
        Instant reviewAt = schedule.reviewAt();
        if (reviewAt != null) {
            sleepUntil(reviewAt, "Until there is more to plan");
        }
        return !outdated && reviewAt == null;
    }

    /** Returns false if the agenda was outdated first. */
    private boolean sleepUntil(Instant instant, String summary) {
        long millis = instant.toEpochMilli() - Workflow.currentTimeMillis();
        if (millis > 0 && !outdated) {
            CancellableTimer alarm = new CancellableTimer(Duration.ofMillis(millis), summary);
            Workflow.await(() -> outdated || alarm.hasRung());
            alarm.cancel();
        }
        return !outdated;
    }

    /** Another errand for the same reminder was passed over for this one, and may be a redrive that came meanwhile. */
    private void crossOff(ReminderTask done) {
        schedule = schedule.without(done);
        outdated |= schedule.lists(done);
    }

    private boolean hasMovedOnFrom(@Nullable LocalDate renewalDate) {
        return schedule.renewalDate() != null && !schedule.renewalDate().equals(renewalDate);
    }

    private void stopRenewal(ContractRef contract) {
        LocalDate renewalDate = planning.loadSchedule(contract).renewalDate();
        if (renewalDate != null) {
            planning.stopRenewal(contract, renewalDate);
        }
    }
}
