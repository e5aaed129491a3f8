package dev.tickler.bench.speed;

import dev.tickler.bench.environment.Parallel;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tools.jackson.databind.node.ObjectNode;

/** Measures how many events are acknowledged each second. An acknowledged event is on disk. */
record IntakeBenchmark(CandidateRunner runner) {
    void measure(int batchedCount, int singleCount) {
        TicklerCandidate tickler = runner.tickler();
        Candidate textbook = runner.candidate(Candidate.Kind.TEXTBOOK_TEMPORAL);
        List<Double> drainRates = new ArrayList<>();

        Map<String, Supplier<Double>> methods = new LinkedHashMap<>();
        methods.put("Tickler, batches of 1,000, two at once", () -> {
            List<ObjectNode> events = events(batchedCount);
            double seconds = ResultTable.secondsToRun(() -> tickler.post(events, 2));
            drainRates.add(batchedCount / (seconds + ResultTable.secondsToRun(tickler::awaitEmptyOutbox)));
            return batchedCount / seconds;
        });
        methods.put("Tickler, single posts, 32 at once", () -> {
            List<ObjectNode> events = events(singleCount);
            double seconds = ResultTable.secondsToRun(
                    () -> Parallel.forEach(events, 32, event -> tickler.api.post("/v1/events", event)));
            tickler.awaitEmptyOutbox();
            return singleCount / seconds;
        });
        methods.put("Textbook Temporal, workflow starts, 32 at once", () -> {
            double seconds = ResultTable.secondsToRun(() -> textbook.schedule(reminders(singleCount)));
            Sleep.of(Duration.ofMillis(2L * singleCount));
            return singleCount / seconds;
        });

        methods.forEach(
                (name, method) -> System.err.println("  Warm-up of " + name + ": " + ResultTable.round(method.get())));
        drainRates.clear();
        ResultTable.header("Way in", "Events a second");
        runner.runRounds(
                        List.copyOf(methods.entrySet()),
                        method -> method.getValue().get())
                .forEach((method, rates) -> ResultTable.row(method.getKey(), ResultTable.medianAndRange(rates)));
        ResultTable.row("Tickler, batches, until the outbox has drained", ResultTable.medianAndRange(drainRates));
    }

    private static List<ObjectNode> events(int count) {
        return reminders(count).stream()
                .map(reminder -> reminder.event().json())
                .toList();
    }

    private static List<ScheduledReminder> reminders(int count) {
        return ScheduledReminder.emails(count, Instant.now().plus(Duration.ofDays(10)));
    }
}
