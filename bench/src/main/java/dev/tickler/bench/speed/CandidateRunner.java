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

/** Sets contenders up alike, on one PostgreSQL server and one simulator, and lets them take turns. */
record CandidateRunner(BenchEnvironment environment, int rounds, Set<BaselineApplication.Design> without) {
    static final Duration LATENCY = Duration.ofMillis(50);

    static final Duration TIME_TO_RECONNECT = Duration.ofSeconds(5);

    /** Receipts are off, since the baselines take none. */
    Map<String, String> settings(int concurrency) {
        Map<String, String> settings = environment.settings(Ports.free());
        settings.remove("TICKLER_PUBLIC_URL");
        settings.put("TICKLER_PROVIDER_CONCURRENCY", Integer.toString(concurrency));
        environment.simulator().configure(Behaviour.DEFAULT.withLatency(LATENCY));
        return settings;
    }

    List<Candidate> everyone(int concurrency) {
        List<Candidate> contenders = new ArrayList<>(
                List.of(new TicklerCandidate(environment, "Tickler", settings(concurrency), List.of())));
        Stream.of(
                        BaselineApplication.Design.TEXTBOOK_TEMPORAL,
                        BaselineApplication.Design.QUEUE,
                        BaselineApplication.Design.DB_SCHEDULER)
                .filter(design -> !without.contains(design))
                .forEach(design -> contenders.add(new BaselineCandidate(environment, design, settings(concurrency))));
        return contenders;
    }

    /** Every other round goes in the opposite order. */
    <C, R> Map<C, List<R>> takeTurns(List<C> contenders, Function<C, R> trial) {
        Map<C, List<R>> results = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (C contender : round % 2 == 0 ? contenders : contenders.reversed()) {
                results.computeIfAbsent(contender, first -> new ArrayList<>()).add(trial.apply(contender));
            }
        }
        return results;
    }

    /** Gives a contender jobs that fall due that far apart, as soon as it can be ready for them. */
    List<ScheduledReminder> schedule(Candidate contender, int count, Duration apart, Channel channel) {
        Instant first = Instant.now().plus(contender.noticeFor(count));
        // An odd offset, so that no poller is in step with the instants.
        Instant start = first.plusMillis(ThreadLocalRandom.current().nextInt(200));
        List<ScheduledReminder> jobs = IntStream.range(0, count)
                .mapToObj(i -> ScheduledReminder.next(start.plus(apart.multipliedBy(i)), channel))
                .toList();
        contender.schedule(jobs);
        // The simulator is in this JVM, and a collection while the calls come in would count against the contender.
        System.gc();
        return jobs;
    }

    /** The first call for each job, once all have been made. It looks seldom, since looking takes a core's time. */
    Map<ScheduledReminder, Call> awaitCalls(List<ScheduledReminder> jobs) {
        Sleep.until(jobs.getLast().dueAt());
        Instant since = jobs.getFirst().dueAt().minusSeconds(5);
        Map<String, ScheduledReminder> byName = jobs.stream().collect(toMap(ScheduledReminder::name, job -> job));
        Map<ScheduledReminder, Call> calls = new HashMap<>();

        Sleep.of(Duration.ofSeconds(1).plusNanos(jobs.size() * 500_000L));
        boolean complete = Sleep.until(
                () -> {
                    environment.simulator().calls().stream()
                            .filter(call -> call.at().isAfter(since))
                            .forEach(call -> Optional.ofNullable(byName.get(ScheduledReminder.nameIn(call)))
                                    .ifPresent(job -> calls.putIfAbsent(job, call)));

                    return calls.size() == jobs.size();
                },
                Duration.ofSeconds(2),
                Duration.ofMinutes(20));
        if (!complete) {
            throw new IllegalStateException("Only " + calls.size() + " of " + jobs.size() + " were sent");
        }
        return calls;
    }
}
