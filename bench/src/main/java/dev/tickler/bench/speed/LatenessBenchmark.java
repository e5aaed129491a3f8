package dev.tickler.bench.speed;

import static java.util.Objects.requireNonNull;

import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.simulator.Call;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Measures the time from when a reminder is due until its first attempt reaches the simulator. */
record LatenessBenchmark(CandidateRunner runner) {
    private static final int MAX_WARM_UP_COUNT = 3000;

    private record Variant(Candidate candidate, Channel channel) {
        String name() {
            return candidate.name() + (channel == Channel.SMS ? ", SMS" : "");
        }
    }

    void burst(int count, int concurrency) {
        System.out.printf(
                "%d due at once, %d calls at once. The provider's own limit for p99 is %d ms.%n%n",
                count,
                concurrency,
                (Math.ceilDiv(count * 99 / 100, concurrency) - 1) * CandidateRunner.PROVIDER_LATENCY.toMillis());
        compare(byEmail(runner.allCandidates(concurrency)), count, Duration.ZERO);
    }

    void steady(int perSecond, int count) {
        compare(byEmail(runner.allCandidates(200)), count, Duration.ofSeconds(1).dividedBy(perSecond));
    }

    void sqliteAndSms(int count, int concurrency) {
        Candidate postgres = runner.tickler(concurrency);
        Map<String, String> settings = runner.settings(concurrency);
        settings.put(
                "TICKLER_DB_URL",
                "jdbc:sqlite:" + runner.environment().newFolder("sqlite").resolve("tickler.db"));
        Candidate sqlite = new TicklerCandidate(runner.environment(), "Tickler on SQLite", settings, List.of());
        compare(List.of(new Variant(postgres, Channel.SMS), new Variant(sqlite, Channel.EMAIL)), count, Duration.ZERO);
    }

    private static List<Variant> byEmail(List<Candidate> candidates) {
        return candidates.stream()
                .map(candidate -> new Variant(candidate, Channel.EMAIL))
                .toList();
    }

    private void compare(List<Variant> variants, int count, Duration interval) {
        variants.forEach(variant -> lateness(variant, Math.min(MAX_WARM_UP_COUNT, 3 * count), Duration.ZERO));
        Map<Variant, List<List<Double>>> results =
                runner.runRounds(variants, variant -> lateness(variant, count, interval));
        double firstP99 =
                ResultTable.median(ResultTable.percentileOfEach(requireNonNull(results.get(variants.getFirst())), 99));
        ResultTable.header("Design", "p50, ms", "p99, ms", "p99 against the first row", "Early");
        results.forEach((variant, rounds) -> ResultTable.row(
                variant.name(),
                ResultTable.medianAndRange(ResultTable.percentileOfEach(rounds, 50)),
                ResultTable.medianAndRange(ResultTable.percentileOfEach(rounds, 99)),
                ResultTable.round(ResultTable.median(ResultTable.percentileOfEach(rounds, 99)) / firstP99) + "x",
                rounds.stream()
                        .flatMap(List::stream)
                        .filter(millis -> millis < 0)
                        .count()));
    }

    private List<Double> lateness(Variant variant, int count, Duration interval) {
        Map<ScheduledReminder, Call> calls =
                runner.awaitCalls(runner.schedule(variant.candidate(), count, interval, variant.channel()));
        variant.candidate().clear();
        List<Double> millis = calls.entrySet().stream()
                .map(sent -> ResultTable.millisBetween(
                        sent.getKey().dueAt(), sent.getValue().at()))
                .toList();
        System.err.printf(
                "  %s, %d: p50 %s, p99 %s ms%n",
                variant.name(),
                count,
                ResultTable.round(ResultTable.median(millis)),
                ResultTable.round(ResultTable.percentile(millis, 99)));
        return millis;
    }
}
