package dev.tickler.bench.speed;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.tickler.activities.planning.SendLeadTime;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.simulator.Fault;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowExecutionMetadata;
import java.time.Duration;
import java.util.List;
import java.util.TreeMap;

/** Counts billable Temporal Cloud actions in real histories. A contract with one reminder is the costliest case. */
record CloudCostBenchmark(CandidateRunner runner) {
    private record Run(String workflowType, long actions, int events) {}

    void oneEmail() {
        TicklerCandidate tickler = runner.tickler();
        // This is beyond the longest lead time, so that each workflow sleeps on a timer as it would in real use.
        Duration notice = SendLeadTime.DEFAULT.longestLead().plusSeconds(15);
        report(tickler, runner.scheduleBurst(tickler, 100, notice));
    }

    void outage(int count, Duration length) {
        TicklerCandidate tickler = runner.tickler();
        Duration notice = runner.options().noticeOr(tickler.noticeFor(count));
        System.out.printf(
                "%d due at once, posted %d s ahead. The provider answers 401 until %d s after the instant.%n",
                count, notice.toSeconds(), length.toSeconds());
        System.out.println(
                "A reminder that is posted within its lead time needs no timer. In real use, the timer is one more action.");
        runner.environment().simulator().script(Fault.status(401));
        List<ScheduledReminder> reminders = runner.scheduleBurst(tickler, count, notice);
        Sleep.until(reminders.getFirst().dueAt().plus(length));
        runner.environment().simulator().clearFaults();
        report(tickler, reminders);
    }

    /** Waits until everything is sent, and then counts every run of every workflow. */
    private void report(TicklerCandidate tickler, List<ScheduledReminder> reminders) {
        ProviderCalls calls = runner.awaitAccepted(tickler, reminders);
        tickler.awaitNoWorkflows();
        List<Run> runs = tickler.temporal
                .listExecutions("")
                .map(execution -> read(tickler, execution))
                .toList();

        ResultTable.header(
                "Workflows", "Runs", "Actions", "Actions for each reminder", "Events in the longest history");
        runs.stream()
                .collect(groupingBy(Run::workflowType, TreeMap::new, toList()))
                .forEach((type, runsOfType) -> printRow(type, runsOfType, reminders.size()));
        printRow("All", runs, reminders.size());
        System.out.printf("%nThe provider got %d calls, of which %d were early.%n", calls.total(), calls.early());
    }

    private static Run read(TicklerCandidate tickler, WorkflowExecutionMetadata execution) {
        List<HistoryEvent> history = tickler.temporal
                .fetchHistory(
                        execution.getExecution().getWorkflowId(),
                        execution.getExecution().getRunId())
                .getEvents();
        return new Run(execution.getWorkflowType(), actionsIn(history), history.size());
    }

    private static void printRow(String name, List<Run> runs, int reminders) {
        long actions = runs.stream().mapToLong(Run::actions).sum();
        ResultTable.row(
                name,
                runs.size(),
                actions,
                ResultTable.round((double) actions / reminders),
                runs.stream().mapToInt(Run::events).max().orElseThrow());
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
                                    EVENT_TYPE_ACTIVITY_TASK_SCHEDULED,
                                    EVENT_TYPE_UPSERT_WORKFLOW_SEARCH_ATTRIBUTES,
                                    EVENT_TYPE_WORKFLOW_EXECUTION_CONTINUED_AS_NEW -> 1;
                            case EVENT_TYPE_ACTIVITY_TASK_STARTED ->
                                event.getActivityTaskStartedEventAttributes().getAttempt() - 1;
                            default -> 0;
                        })
                        .sum();
    }
}
