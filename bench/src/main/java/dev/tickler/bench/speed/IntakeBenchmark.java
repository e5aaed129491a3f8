package dev.tickler.bench.speed;

import dev.tickler.bench.baseline.BaselineApplication;
import dev.tickler.bench.environment.Parallel;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.domain.calendar.Channel;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Events acknowledged each second, when acknowledged means on disk. */
record IntakeBenchmark(CandidateRunner arena) {
    void measure(int inBatches, int singly) {
        TicklerCandidate tickler = new TicklerCandidate(arena.environment(), "Tickler", arena.settings(200), List.of());
        BaselineCandidate textbook = new BaselineCandidate(
                arena.environment(), BaselineApplication.Design.TEXTBOOK_TEMPORAL, arena.settings(200));
        List<Double> drained = new ArrayList<>();

        Map<String, Supplier<Double>> ways = new LinkedHashMap<>();
        ways.put("Tickler, batches of 1,000, two at once", () -> {
            List<ObjectNode> events = events(inBatches);
            double seconds = ResultTable.secondsFor(() -> tickler.post(events, 2));
            drained.add(inBatches / (seconds + ResultTable.secondsFor(tickler::awaitEmptyOutbox)));
            return inBatches / seconds;
        });
        ways.put("Tickler, single posts, 32 at once", () -> {
            List<ObjectNode> events = events(singly);
            double seconds = ResultTable.secondsFor(
                    () -> Parallel.forEach(events, 32, event -> tickler.api.post("/v1/events", event)));
            tickler.awaitEmptyOutbox();
            return singly / seconds;
        });
        ways.put("Textbook Temporal, workflow starts, 32 at once", () -> {
            double seconds = ResultTable.secondsFor(() -> textbook.schedule(jobs(singly)));
            Sleep.of(Duration.ofMillis(2L * singly));
            return singly / seconds;
        });

        ways.forEach((name, way) -> System.err.println("  Warm-up of " + name + ": " + ResultTable.round(way.get())));
        drained.clear();
        ResultTable.header("Way in", "Events a second");
        arena.takeTurns(List.copyOf(ways.entrySet()), way -> way.getValue().get())
                .forEach((way, rates) -> ResultTable.row(way.getKey(), ResultTable.spread(rates)));
        ResultTable.row("Tickler, batches, until the outbox has drained", ResultTable.spread(drained));
    }

    private static List<ObjectNode> events(int count) {
        return jobs(count).stream().map(job -> job.event().json()).toList();
    }

    private static List<ScheduledReminder> jobs(int count) {
        return Stream.generate(() -> ScheduledReminder.next(Instant.now().plus(Duration.ofDays(10)), Channel.EMAIL))
                .limit(count)
                .toList();
    }
}
