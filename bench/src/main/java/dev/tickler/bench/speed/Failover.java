package dev.tickler.bench.speed;

import dev.tickler.bench.rig.Job;
import dev.tickler.bench.rig.Pause;
import dev.tickler.bench.rig.Role;
import dev.tickler.cli.Tickler;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.simulator.Call;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** What it costs when the worker that holds a burst goes away shortly before the instant, and another takes over. */
record Failover(Arena arena) {
    private static final Duration WARNING = Duration.ofSeconds(20);

    void measure(int count) {
        Figures.header("The worker gets", "Latest of " + count + ", ms", "Reminders with more than one attempt");
        List.of("TERM", "KILL").forEach(signal -> trial(signal, count));
    }

    private void trial(String signal, int count) {
        TicklerContender tickler = new TicklerContender(arena.rig(), "Tickler", arena.settings(200), List.of());
        Instant due = Instant.now().plus(tickler.noticeFor(count)).plus(WARNING).plusSeconds(10);
        List<Job> jobs =
                Stream.generate(() -> Job.next(due, Channel.EMAIL)).limit(count).toList();
        tickler.schedule(jobs);
        Pause.of(tickler.noticeFor(count));
        try (Role second = arena.rig().role(Tickler.class, List.of(), tickler.settings, "worker")) {
            second.awaitUp();
            Pause.until(due.minus(WARNING));
            tickler.worker.process().signal(signal);

            Instant latest = Collections.max(
                    arena.awaitCalls(jobs).values().stream().map(Call::at).toList());
            tickler.awaitNoWorkflows();
            Figures.row(
                    "SIG" + signal,
                    Figures.round(Figures.millisBetween(due, latest)),
                    jobs.stream()
                            .filter(job -> tickler.contract(job.contractId())
                                            .at("/reminders/0/attempts")
                                            .size()
                                    > 1)
                            .count());
        }
    }
}
