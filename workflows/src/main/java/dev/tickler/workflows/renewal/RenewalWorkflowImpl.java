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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every wait in this workflow ends early when the schedule is out of date, and the schedule is then loaded again. */
public final class RenewalWorkflowImpl implements RenewalWorkflow {
    private final PlanningActivities planning = LocalActivityStubs.stub(PlanningActivities.class, "Ask the store");
    private final RunningTasks running = new RunningTasks(this::onSent, this::changed);

    private RenewalSchedule schedule = RenewalSchedule.withoutTasks("Reading the contract");
    private boolean outOfDate;

    @Override
    public String run(ContractRef contract) {
        try {
            loadSchedule(contract);
            LocalDate thisRenewal = schedule.renewalDate();
            while (true) {
                for (ReminderTask reminder : remindersToSend()) {
                    sleepUntil(reminder.startAt(), reminder.summary());
                    send(reminder);
                }
                awaitSends();
                if (isFinished()) {
                    return schedule.summary() + " Nothing is left to send.";
                }
                sleepUntil(schedule.reviewAt(), "Until there is more to plan");
                loadSchedule(contract);
                continueWithNextTerm(contract, thisRenewal);
            }
        } catch (TemporalFailure failure) {
            throw CancellationScope.current().isCancelRequested() ? waiveRenewal(contract) : failure;
        }
    }

    @Override
    public void changed() {
        outOfDate = true;
    }

    @Override
    public RenewalSchedule status() {
        return schedule;
    }

    private void loadSchedule(ContractRef contract) {
        outOfDate = false;
        schedule = readSchedule(contract);
        Workflow.setCurrentDetails(schedule.summary());
        if (schedule.deadline() != null) {
            SearchAttributeKeys.update(
                    SearchAttributeKeys.DEADLINE, schedule.deadline().toString());
        }
    }

    private RenewalSchedule readSchedule(ContractRef contract) {
        RenewalSchedule stored = planning.loadSchedule(contract);
        return stored.needsPlanning() ? planning.updatePlan(contract) : stored;
    }

    private List<ReminderTask> remindersToSend() {
        return schedule.tasks().stream().filter(task -> !running.covers(task)).toList();
    }

    private void sleepUntil(@Nullable Instant time, String summary) {
        long millis = time == null ? 0 : time.toEpochMilli() - Workflow.currentTimeMillis();
        if (millis > 0 && !outOfDate) {
            CancellableTimer timer = new CancellableTimer(Duration.ofMillis(millis), summary);
            Workflow.await(() -> outOfDate || timer.hasFired());
            timer.cancel();
        }
    }

    /** Starts the activity and does not wait for it, so that one slow reminder does not delay the next. */
    private void send(ReminderTask reminder) {
        if (!outOfDate) {
            running.start(reminder);
        }
    }

    private void awaitSends() {
        if (!outOfDate) {
            Workflow.await(() -> outOfDate || running.hasFinished(schedule));
        }
    }

    private boolean isFinished() {
        return !outOfDate && schedule.reviewAt() == null;
    }

    /** The schedule may hold a second task for the same reminder, from a redrive. That task was never started. */
    private void onSent(ReminderTask done) {
        schedule = schedule.without(done);
        outOfDate |= schedule.hasTaskFor(done.reminderId());
    }

    /** Each renewal gets a run of its own. A run whose history has grown long also continues as new. */
    private void continueWithNextTerm(ContractRef contract, @Nullable LocalDate thisRenewal) {
        if (running.isEmpty()
                && (schedule.isForAnotherRenewalThan(thisRenewal)
                        || Workflow.getInfo().isContinueAsNewSuggested())) {
            Workflow.continueAsNew(SearchAttributeKeys.carriedOver(), contract);
        }
    }

    /** Cancelling the workflow in the Temporal UI stops this renewal's reminders. Later renewals go on. */
    private CanceledFailure waiveRenewal(ContractRef contract) {
        Workflow.newDetachedCancellationScope(() -> {
                    LocalDate renewalDate = planning.loadSchedule(contract).renewalDate();
                    if (renewalDate != null) {
                        planning.stopRenewal(contract, renewalDate);
                    }
                })
                .run();
        return new CanceledFailure("This renewal's remaining reminders are skipped");
    }
}
