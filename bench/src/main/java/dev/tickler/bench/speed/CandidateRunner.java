package dev.tickler.bench.speed;

import static java.util.stream.Collectors.toMap;

import dev.tickler.bench.baseline.BaselineApplication;
import dev.tickler.bench.environment.BenchEnvironment;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Behaviour;
import dev.tickler.simulator.Call;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets up all candidates in the same way, on one PostgreSQL server and one simulator, and runs them in turn. */
record CandidateRunner(BenchEnvironment environment, int rounds, Set<BaselineApplication.Design> excluded) {
    static final Duration PROVIDER_LATENCY = Duration.ofMillis(50);

    static final Duration RECONNECT_DELAY = Duration.ofSeconds(5);

    /** Receipts are turned off, because the baselines do not handle them. */
    Map<String, String> settings(int concurrency) {
        Map<String, String> settings = environment.settings(Ports.free());
        settings.remove("TICKLER_PUBLIC_URL");
        settings.put("TICKLER_PROVIDER_CONCURRENCY", Integer.toString(concurrency));
        environment.simulator().configure(Behaviour.DEFAULT.withLatency(PROVIDER_LATENCY));
        return settings;
    }

    TicklerCandidate tickler(int concurrency) {
        return new TicklerCandidate(environment, "Tickler", settings(concurrency), List.of());
    }

    List<Candidate> allCandidates(int concurrency) {
        List<Candidate> candidates = new ArrayList<>(List.of(tickler(concurrency)));
        Stream.of(
                        BaselineApplication.Design.TEXTBOOK_TEMPORAL,
                        BaselineApplication.Design.QUEUE,
                        BaselineApplication.Design.DB_SCHEDULER)
                .filter(design -> !excluded.contains(design))
                .forEach(design -> candidates.add(new BaselineCandidate(environment, design, settings(concurrency))));
        return candidates;
    }

    /** Runs the trial on each candidate in each round. Every other round goes in the opposite order. */
    <C, R> Map<C, List<R>> runRounds(List<C> candidates, Function<C, R> trial) {
        Map<C, List<R>> results = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (C candidate : round % 2 == 0 ? candidates : candidates.reversed()) {
                results.computeIfAbsent(candidate, first -> new ArrayList<>()).add(trial.apply(candidate));
            }
        }
        return results;
    }

    /** Schedules reminders at that interval, starting as soon as the candidate can be ready for them. */
    List<ScheduledReminder> schedule(Candidate candidate, int count, Duration interval, Channel channel) {
        Instant first = Instant.now().plus(candidate.leadTimeFor(count));
        // Add a random offset, so that no poller is in step with the due times.
        Instant start = first.plusMillis(ThreadLocalRandom.current().nextInt(200));
        List<ScheduledReminder> reminders = IntStream.range(0, count)
                .mapToObj(i -> ScheduledReminder.next(start.plus(interval.multipliedBy(i)), channel))
                .toList();
        candidate.schedule(reminders);
        // The simulator runs in this JVM, so a garbage collection during the calls would count as lateness.
        System.gc();
        return reminders;
    }

    /** Waits for the first call of every reminder. It polls rarely, because polling takes CPU from the candidate. */
    Map<ScheduledReminder, Call> awaitCalls(List<ScheduledReminder> reminders) {
        Sleep.until(reminders.getLast().dueAt());
        Instant since = reminders.getFirst().dueAt().minusSeconds(5);
        Map<String, ScheduledReminder> byName =
                reminders.stream().collect(toMap(ScheduledReminder::name, reminder -> reminder));
        Map<ScheduledReminder, Call> calls = new HashMap<>();

        Sleep.of(Duration.ofSeconds(1).plusNanos(reminders.size() * 500_000L));
        boolean complete = Sleep.until(
                () -> {
                    environment.simulator().calls().stream()
                            .filter(call -> call.at().isAfter(since))
                            .forEach(call -> Optional.ofNullable(byName.get(ScheduledReminder.nameIn(call)))
                                    .ifPresent(reminder -> calls.putIfAbsent(reminder, call)));

                    return calls.size() == reminders.size();
                },
                Duration.ofSeconds(2),
                Duration.ofMinutes(20));
        if (!complete) {
            throw new IllegalStateException("Only " + calls.size() + " of " + reminders.size() + " were sent");
        }
        return calls;
    }
}
