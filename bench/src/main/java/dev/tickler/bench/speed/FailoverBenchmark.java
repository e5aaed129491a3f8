package dev.tickler.bench.speed;

import dev.tickler.bench.environment.ManagedProcess;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.domain.calendar.Channel;
import io.temporal.api.workflow.v1.PendingActivityInfo;
import io.temporal.client.WorkflowNotFoundException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Measures lateness when one of two workers that hold a burst gets a signal just before it is due. */
record FailoverBenchmark(CandidateRunner runner, String signal) {
    private static final Duration SIGNAL_BEFORE_DUE = Duration.ofSeconds(1);
    private static final Duration SAMPLE_BEFORE_DUE = Duration.ofSeconds(3);
    private static final int SAMPLE_SIZE = 20;

    private record Trial(Lateness lateness, double percentHeld, long repeated) {}

    void measure(int count) {
        TicklerCandidate tickler = runner.tickler();
        runner.warmUp(tickler, Channel.EMAIL);
        Duration notice = runner.options().noticeOr(tickler.noticeFor(count).plus(SAMPLE_BEFORE_DUE));
        runner.describeBurst(count, notice);
        System.out.printf(
                "A second worker joins before posting begins, and gets SIG%s %d s before the instant.%n",
                signal, SIGNAL_BEFORE_DUE.toSeconds());
        List<Trial> trials = Stream.generate(() -> trial(tickler, count, notice))
                .limit(runner.options().rounds)
                .toList();
        List<Lateness> rounds = trials.stream().map(Trial::lateness).toList();
        Lateness.printTable(Map.of(tickler, rounds), runner.providerLimit(count));
        ResultTable.header(
                "The latest send, ms",
                "Reminders with more than one attempt",
                "Sends that the stopped worker held, % of a sample");
        ResultTable.row(
                ResultTable.medianAndRange(Lateness.percentiles(rounds, 100)),
                trials.stream().mapToLong(Trial::repeated).sum(),
                ResultTable.medianAndRange(
                        trials.stream().map(Trial::percentHeld).toList()));
    }

    private Trial trial(TicklerCandidate tickler, int count, Duration notice) {
        List<ScheduledReminder> reminders;
        double percentHeld;
        Lateness lateness;
        try (ManagedProcess second = tickler.startAnotherWorker()) {
            reminders = runner.scheduleBurst(tickler, count, notice);
            Instant due = reminders.getFirst().dueAt();
            Sleep.until(due.minus(SAMPLE_BEFORE_DUE));
            CompletableFuture<Double> sample =
                    CompletableFuture.supplyAsync(() -> percentHeldBy(second, tickler, reminders));
            Sleep.until(due.minus(SIGNAL_BEFORE_DUE));
            second.process().signal(signal);
            percentHeld = sample.join();
            lateness = runner.awaitAccepted(tickler, reminders).afterDueTime().logged(tickler);
        }
        tickler.clear();
        long repeated = reminders.parallelStream()
                .filter(reminder -> tickler.contract(reminder.contractId())
                                .at("/reminders/0/attempts")
                                .size()
                        > 1)
                .count();
        return new Trial(lateness, percentHeld, repeated);
    }

    /** Shows that the trial is a real one. A worker's identity in Temporal begins with its process id. */
    private static double percentHeldBy(
            ManagedProcess worker, TicklerCandidate tickler, List<ScheduledReminder> reminders) {
        String identity = worker.process().pid() + "@";
        long held = new Random()
                .ints(SAMPLE_SIZE, 0, reminders.size())
                .mapToObj(reminders::get)
                .flatMap(reminder -> pendingActivities(tickler, reminder))
                .filter(activity -> activity.getLastWorkerIdentity().startsWith(identity))
                .count();
        return 100.0 * held / SAMPLE_SIZE;
    }

    private static Stream<PendingActivityInfo> pendingActivities(TicklerCandidate tickler, ScheduledReminder reminder) {
        try {
            return tickler
                    .temporal
                    .newUntypedWorkflowStub(reminder.workflowId())
                    .describe()
                    .getRawDescription()
                    .getPendingActivitiesList()
                    .stream();
        } catch (WorkflowNotFoundException notStartedYet) {
            return Stream.empty();
        }
    }
}
