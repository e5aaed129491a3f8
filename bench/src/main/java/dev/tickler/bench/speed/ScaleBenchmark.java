package dev.tickler.bench.speed;

import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.domain.calendar.Channel;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Measures how a large number of contracts affects a reminder posted after their import, the worker, and API reads. */
record ScaleBenchmark(CandidateRunner runner) {
    private static final int READS = 2000;

    void measure(int count) {
        TicklerCandidate tickler = runner.tickler();
        ResultTable.header("Measure", "Result");
        List<String> ids = new ArrayList<>(tickler.importYearly(count / 100));
        tickler.awaitEmptyOutbox();
        timeReads(tickler, ids);
        ResultTable.row(
                "Reading a contract and the dead letters among " + ids.size() + ", ms",
                ResultTable.round(timeReads(tickler, ids)));

        Instant start = Instant.now();
        ResultTable.row(
                "Importing " + count / 2 + " under the default policy, s",
                ResultTable.round(ResultTable.secondsToRun(() -> ids.addAll(tickler.importYearly(count / 2)))));
        List<Double> lateness = Stream.generate(() -> latenessOfOneDueSoon(tickler))
                .limit(runner.options().rounds)
                .toList();
        ResultTable.row(
                "Lateness of a reminder posted behind them, due in 10 s, ms", ResultTable.medianAndRange(lateness));
        ResultTable.row(
                "Still in the outbox after that", ResultTable.round(tickler.starter.metric("tickler_outbox_waiting ")));

        ids.addAll(tickler.importYearly(count - ids.size()));
        tickler.awaitEmptyOutbox();
        ResultTable.row(
                "Until all " + count + " workflows had started, s",
                ResultTable.round(ResultTable.millisBetween(start, Instant.now()) / 1000));

        Sleep.of(Duration.ofSeconds(20));
        Duration before = tickler.worker().processorTime();
        Sleep.of(Duration.ofSeconds(30));
        ResultTable.row(
                "The idle worker, % of a core",
                ResultTable.round(tickler.worker().processorTime().minus(before).toMillis() / 300.0));
        ResultTable.row(
                "Its heap in use, of 512 MB",
                ResultTable.round(tickler.worker().metric("jvm_memory_used_bytes{area=\"heap\"") / (1 << 20)));
        ResultTable.row(
                "Reading a contract and the dead letters among " + ids.size() + ", ms",
                ResultTable.round(timeReads(tickler, ids)));
    }

    private double latenessOfOneDueSoon(TicklerCandidate tickler) {
        ScheduledReminder reminder = ScheduledReminder.next(Instant.now().plusSeconds(10), Channel.EMAIL);
        tickler.schedule(List.of(reminder));
        return runner.awaitAccepted(tickler, List.of(reminder))
                .afterDueTime()
                .millis()
                .getFirst();
    }

    private static double timeReads(TicklerCandidate tickler, List<String> ids) {
        return ResultTable.median(new Random(1)
                .ints(READS, 0, ids.size())
                .mapToObj(i -> 1000
                        * ResultTable.secondsToRun(() -> {
                            tickler.contract(ids.get(i));
                            tickler.api.get("/v1/dead-letters");
                        }))
                .toList());
    }
}
