package dev.tickler.bench.speed;

import static java.util.Objects.requireNonNull;

import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.simulator.Call;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** From a reminder's instant to the arrival of its first attempt at the simulator. */
record LatenessBenchmark(CandidateRunner arena) {
    private static final int WARM_UP = 3000;

    private record Entrant(Candidate contender, Channel channel) {
        String name() {
            return contender.name() + (channel == Channel.SMS ? ", SMS" : "");
        }
    }

    void burst(int count, int concurrency) {
        System.out.printf(
                "%d due at once, %d calls at once. The provider's own limit for p99 is %d ms.%n%n",
                count,
                concurrency,
                (Math.ceilDiv(count * 99 / 100, concurrency) - 1) * CandidateRunner.LATENCY.toMillis());
        compare(byEmail(arena.everyone(concurrency)), count, Duration.ZERO);
    }

    void steady(int perSecond, int count) {
        compare(byEmail(arena.everyone(200)), count, Duration.ofSeconds(1).dividedBy(perSecond));
    }

    void sqliteAndSms(int count, int concurrency) {
        Candidate postgres =
                new TicklerCandidate(arena.environment(), "Tickler", arena.settings(concurrency), List.of());
        Map<String, String> settings = arena.settings(concurrency);
        settings.put(
                "TICKLER_DB_URL",
                "jdbc:sqlite:" + arena.environment().newFolder("sqlite").resolve("tickler.db"));
        Candidate sqlite = new TicklerCandidate(arena.environment(), "Tickler on SQLite", settings, List.of());
        compare(List.of(new Entrant(postgres, Channel.SMS), new Entrant(sqlite, Channel.EMAIL)), count, Duration.ZERO);
    }

    private static List<Entrant> byEmail(List<Candidate> contenders) {
        return contenders.stream()
                .map(contender -> new Entrant(contender, Channel.EMAIL))
                .toList();
    }

    private void compare(List<Entrant> entrants, int count, Duration apart) {
        entrants.forEach(entrant -> lateness(entrant, Math.min(WARM_UP, 3 * count), Duration.ZERO));
        Map<Entrant, List<List<Double>>> results =
                arena.takeTurns(entrants, entrant -> lateness(entrant, count, apart));
        double ours = ResultTable.median(ResultTable.ofEach(requireNonNull(results.get(entrants.getFirst())), 99));
        ResultTable.header("Design", "p50, ms", "p99, ms", "p99 against the first row", "Early");
        results.forEach((entrant, rounds) -> ResultTable.row(
                entrant.name(),
                ResultTable.spread(ResultTable.ofEach(rounds, 50)),
                ResultTable.spread(ResultTable.ofEach(rounds, 99)),
                ResultTable.round(ResultTable.median(ResultTable.ofEach(rounds, 99)) / ours) + "x",
                rounds.stream()
                        .flatMap(List::stream)
                        .filter(millis -> millis < 0)
                        .count()));
    }

    private List<Double> lateness(Entrant entrant, int count, Duration apart) {
        Map<ScheduledReminder, Call> calls =
                arena.awaitCalls(arena.schedule(entrant.contender(), count, apart, entrant.channel()));
        entrant.contender().clear();
        List<Double> millis = calls.entrySet().stream()
                .map(sent -> ResultTable.millisBetween(
                        sent.getKey().dueAt(), sent.getValue().at()))
                .toList();
        System.err.printf(
                "  %s, %d: p50 %s, p99 %s ms%n",
                entrant.name(),
                count,
                ResultTable.round(ResultTable.median(millis)),
                ResultTable.round(ResultTable.percentile(millis, 99)));
        return millis;
    }
}
