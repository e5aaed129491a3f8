package dev.tickler.bench.speed;

import dev.tickler.bench.environment.ManagedProcess;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.simulator.Call;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** Measures lateness when the worker that holds a burst stops shortly before it is due, and another takes over. */
record FailoverBenchmark(CandidateRunner runner) {
    private static final Duration STOP_BEFORE_DUE = Duration.ofSeconds(20);

    void measure(int count) {
        ResultTable.header("The worker gets", "Latest of " + count + ", ms", "Reminders with more than one attempt");
        List.of("TERM", "KILL").forEach(signal -> trial(signal, count));
    }

    private void trial(String signal, int count) {
        TicklerCandidate tickler = runner.tickler(200);
        Instant due = Instant.now()
                .plus(tickler.leadTimeFor(count))
                .plus(STOP_BEFORE_DUE)
                .plusSeconds(10);
        List<ScheduledReminder> reminders = ScheduledReminder.emails(count, due);
        tickler.schedule(reminders);
        Sleep.of(tickler.leadTimeFor(count));
        try (ManagedProcess second = runner.environment().application("worker", List.of(), tickler.settings)) {
            second.awaitUp();
            Sleep.until(due.minus(STOP_BEFORE_DUE));
            tickler.worker.process().signal(signal);

            Instant latest = Collections.max(
                    runner.awaitCalls(reminders).values().stream().map(Call::at).toList());
            tickler.awaitNoWorkflows();
            ResultTable.row(
                    "SIG" + signal,
                    ResultTable.round(ResultTable.millisBetween(due, latest)),
                    reminders.stream()
                            .filter(reminder -> tickler.contract(reminder.contractId())
                                            .at("/reminders/0/attempts")
                                            .size()
                                    > 1)
                            .count());
        }
    }
}
