package dev.tickler.bench.speed;

import dev.tickler.activities.planning.SendLeadTime;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import io.temporal.api.history.v1.HistoryEvent;
import java.time.Instant;
import java.util.List;

/** Counts billable Temporal Cloud actions in real histories. A contract with one reminder is the costliest case. */
record CloudCostBenchmark(CandidateRunner runner) {
    void measure() {
        TicklerCandidate tickler = runner.tickler(200);
        // This is beyond the longest lead time, so that each workflow sleeps on a timer as it would in real use.
        Instant due = Instant.now().plus(SendLeadTime.DEFAULT.longestLead()).plusSeconds(15);
        List<ScheduledReminder> reminders = ScheduledReminder.emails(100, due);
        tickler.schedule(reminders);
        runner.awaitCalls(reminders);
        tickler.awaitNoWorkflows();

        ResultTable.header("Measure", "Result");
        ResultTable.row(
                "Actions for a contract with one email",
                ResultTable.medianAndRange(reminders.stream()
                        .map(reminder -> (double) actionsIn(tickler.temporal
                                .fetchHistory(
                                        RenewalWorkflow.id(new ContractKey(SampleEvent.TENANT, reminder.contractId())))
                                .getEvents()))
                        .toList()));
    }

    /** Each run begins with a signal-with-start, which is one action and is counted as its signal. */
    private static long actionsIn(List<HistoryEvent> history) {
        long tasksWithLocalActivities = history.stream()
                .filter(HistoryEvent::hasMarkerRecordedEventAttributes)
                .map(event -> event.getMarkerRecordedEventAttributes().getWorkflowTaskCompletedEventId())
                .distinct()
                .count();
        return tasksWithLocalActivities
                + history.stream()
                        .mapToLong(event -> switch (event.getEventType()) {
                            case EVENT_TYPE_WORKFLOW_EXECUTION_SIGNALED,
                                    EVENT_TYPE_TIMER_STARTED,
                                    EVENT_TYPE_UPSERT_WORKFLOW_SEARCH_ATTRIBUTES,
                                    EVENT_TYPE_WORKFLOW_EXECUTION_CONTINUED_AS_NEW -> 1;
                            case EVENT_TYPE_ACTIVITY_TASK_STARTED ->
                                event.getActivityTaskStartedEventAttributes().getAttempt();
                            default -> 0;
                        })
                        .sum();
    }
}
