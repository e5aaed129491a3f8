package dev.tickler.bench.speed;

import static java.util.Objects.requireNonNull;

import dev.tickler.bench.rig.Job;
import dev.tickler.bench.rig.Pause;
import dev.tickler.bench.rig.Role;
import dev.tickler.domain.calendar.Channel;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** What very many contracts cost: to a reminder posted behind their import, to the worker, and to the API's readers. */
record Sleepers(Arena arena) {
    private static final int READS = 2000;

    void measure(int count) {
        TicklerContender tickler =
                new TicklerContender(arena.rig(), "Tickler", arena.settings(200), List.of("-Xmx512m"));
        List<String> ids = new ArrayList<>();
        Figures.header("Measure", "Result");

        ids.addAll(tickler.importYearly(count / 100));
        tickler.awaitEmptyOutbox();
        timeReads(tickler, ids);
        Figures.row(
                "Reading a contract and the dead letters among " + ids.size() + ", ms",
                Figures.round(timeReads(tickler, ids)));

        Instant start = Instant.now();
        Figures.row(
                "Importing " + count / 2 + " under the default policy, s",
                Figures.round(Figures.secondsFor(() -> ids.addAll(tickler.importYearly(count / 2)))));
        List<Double> lateness = Stream.generate(() -> latenessOfOneDueSoon(tickler))
                .limit(arena.rounds())
                .toList();
        Figures.row("Lateness of a reminder posted behind them, due in 10 s, ms", Figures.spread(lateness));
        Figures.row("Still in the outbox after that", Figures.round(tickler.starter.metric("tickler_outbox_waiting ")));

        ids.addAll(tickler.importYearly(count - ids.size()));
        tickler.awaitEmptyOutbox();
        Figures.row(
                "Until all " + count + " workflows had started, s",
                Figures.round(Figures.millisBetween(start, Instant.now()) / 1000));

        Pause.of(Duration.ofSeconds(20));
        Duration before = processorTime(tickler.worker);
        Pause.of(Duration.ofSeconds(30));
        Figures.row(
                "The idle worker, % of a core",
                Figures.round(processorTime(tickler.worker).minus(before).toMillis() / 300.0));
        Figures.row(
                "Its heap in use, of 512 MB",
                Figures.round(tickler.worker.metric("jvm_memory_used_bytes{area=\"heap\"") / (1 << 20)));
        Figures.row(
                "Reading a contract and the dead letters among " + ids.size() + ", ms",
                Figures.round(timeReads(tickler, ids)));
    }

    private double latenessOfOneDueSoon(TicklerContender tickler) {
        Job job = Job.next(Instant.now().plusSeconds(10), Channel.EMAIL);
        tickler.schedule(List.of(job));
        return Figures.millisBetween(
                job.dueAt(),
                requireNonNull(arena.awaitCalls(List.of(job)).get(job)).at());
    }

    private static double timeReads(TicklerContender tickler, List<String> ids) {
        return Figures.median(new Random(1)
                .ints(READS, 0, ids.size())
                .mapToObj(i -> 1000
                        * Figures.secondsFor(() -> {
                            tickler.contract(ids.get(i));
                            tickler.api.get("/v1/dead-letters");
                        }))
                .toList());
    }

    private static Duration processorTime(Role role) {
        return ProcessHandle.of(role.process().pid())
                .flatMap(process -> process.info().totalCpuDuration())
                .orElseThrow();
    }
}
