package dev.tickler.bench.speed;

import dev.tickler.bench.environment.ManagedProcess;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.simulator.Call;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** What it costs when the worker that holds a burst goes away shortly before the instant, and another takes over. */
record FailoverBenchmark(CandidateRunner arena) {
    private static final Duration WARNING = Duration.ofSeconds(20);

    void measure(int count) {
        ResultTable.header("The worker gets", "Latest of " + count + ", ms", "Reminders with more than one attempt");
        List.of("TERM", "KILL").forEach(signal -> trial(signal, count));
    }

    private void trial(String signal, int count) {
        TicklerCandidate tickler = new TicklerCandidate(arena.environment(), "Tickler", arena.settings(200), List.of());
        Instant due = Instant.now().plus(tickler.noticeFor(count)).plus(WARNING).plusSeconds(10);
        List<ScheduledReminder> jobs = Stream.generate(() -> ScheduledReminder.next(due, Channel.EMAIL))
                .limit(count)
                .toList();
        tickler.schedule(jobs);
        Sleep.of(tickler.noticeFor(count));
        try (ManagedProcess second = arena.environment().application("worker", List.of(), tickler.settings)) {
            second.awaitUp();
            Sleep.until(due.minus(WARNING));
            tickler.worker.process().signal(signal);

            Instant latest = Collections.max(
                    arena.awaitCalls(jobs).values().stream().map(Call::at).toList());
            tickler.awaitNoWorkflows();
            ResultTable.row(
                    "SIG" + signal,
                    ResultTable.round(ResultTable.millisBetween(due, latest)),
                    jobs.stream()
                            .filter(job -> tickler.contract(job.contractId())
                                            .at("/reminders/0/attempts")
                                            .size()
                                    > 1)
                            .count());
        }
    }
}
