package dev.tickler.bench.speed;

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
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets up all candidates in the same way, on one PostgreSQL server and one simulator, and runs them in turn. */
final class CandidateRunner {
    static final Duration PROVIDER_LATENCY = Duration.ofMillis(50);

    private static final int WARM_UP_COUNT = 5000;
    private static final Duration WARM_UP_NOTICE = Duration.ofSeconds(2);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(500);
    private static final Duration SEND_TIMEOUT = Duration.ofMinutes(20);

    private final BenchEnvironment environment;
    private final SpeedOptions options;
    private final int concurrency;
    private final List<String> heapOptions;
    private final Map<Candidate.Kind, Candidate> started = new EnumMap<>(Candidate.Kind.class);
    private final Set<Candidate> warm = new HashSet<>();

    CandidateRunner(BenchEnvironment environment, SpeedOptions options, int concurrency, List<String> heapOptions) {
        this.environment = environment;
        this.options = options;
        this.concurrency = concurrency;
        this.heapOptions = heapOptions;
    }

    BenchEnvironment environment() {
        return environment;
    }

    SpeedOptions options() {
        return options;
    }

    /** Starts the candidate's processes, unless an earlier measure has. */
    Candidate candidate(Candidate.Kind kind) {
        return started.computeIfAbsent(
                kind,
                absent -> kind == Candidate.Kind.TICKLER
                        ? newTickler("Tickler", Map.of())
                        : new BaselineCandidate(environment, kind, settings(), jvmOptions(kind)));
    }

    TicklerCandidate tickler() {
        return (TicklerCandidate) candidate(Candidate.Kind.TICKLER);
    }

    TicklerCandidate newTickler(String name, Map<String, String> overrides) {
        Map<String, String> settings = settings();
        settings.putAll(overrides);
        return new TicklerCandidate(environment, name, settings, jvmOptions(Candidate.Kind.TICKLER));
    }

    /** The designs that were chosen on the command line, started and warmed up. */
    List<Candidate> warmCandidates() {
        List<Candidate> candidates = options.designs.stream()
                .sorted()
                .distinct()
                .map(this::candidate)
                .toList();
        candidates.forEach(candidate -> warmUp(candidate, Channel.EMAIL));
        return candidates;
    }

    void warmUp(Candidate candidate, Channel channel) {
        if (warm.add(candidate)) {
            for (int i = 0; i < options.warmUps; i++) {
                System.err.println("  Warming up " + candidate.name());
                awaitAccepted(
                        candidate,
                        schedule(candidate, options.sized(WARM_UP_COUNT), WARM_UP_NOTICE, Duration.ZERO, channel));
                candidate.clear();
            }
        }
    }

    /** Runs the trial on each candidate in each round. Every other round goes in the opposite order. */
    <C, R> Map<C, List<R>> runRounds(List<C> candidates, Function<C, R> trial) {
        Map<C, List<R>> results = new LinkedHashMap<>();
        for (int round = 0; round < options.rounds; round++) {
            for (C candidate : round % 2 == 0 ? candidates : candidates.reversed()) {
                results.computeIfAbsent(candidate, first -> new ArrayList<>()).add(trial.apply(candidate));
            }
        }
        return results;
    }

    List<ScheduledReminder> scheduleBurst(Candidate candidate, int count, Duration notice) {
        return schedule(candidate, count, notice, Duration.ZERO, Channel.EMAIL);
    }

    /** Begins a trial. The first reminder is due after the notice, and the others follow at the interval. */
    List<ScheduledReminder> schedule(
            Candidate candidate, int count, Duration notice, Duration interval, Channel channel) {
        environment.simulator().clearMessages();
        // The simulator runs in this JVM, so a garbage collection during the calls would count as lateness.
        System.gc();
        candidate.awaitReady();
        // Wait a random time, so that no poller is in step with the due times.
        Sleep.of(Duration.ofMillis(ThreadLocalRandom.current().nextInt(200)));
        Instant first = Instant.now().plus(notice);
        List<ScheduledReminder> reminders = IntStream.range(0, count)
                .mapToObj(i -> ScheduledReminder.next(first.plus(interval.multipliedBy(i)), channel))
                .toList();
        candidate.schedule(reminders);
        // PostgreSQL may still hold query plans for tables that it last saw empty. They take quadratic time on full
        // ones.
        candidate.database().execute("ANALYZE");
        if (Instant.now().isAfter(first)) {
            System.err.printf(
                    "  %s: posting ended %s ms after the instant%n",
                    candidate.name(), ResultTable.round(ResultTable.millisBetween(first, Instant.now())));
        }
        return reminders;
    }

    /** Waits until the provider has accepted every reminder. */
    ProviderCalls awaitAccepted(Candidate candidate, List<ScheduledReminder> reminders) {
        return await(candidate, reminders, Call::accepted);
    }

    /** Waits until the provider has been called for every reminder, whatever it answered. */
    ProviderCalls awaitCalled(Candidate candidate, List<ScheduledReminder> reminders) {
        return await(candidate, reminders, call -> true);
    }

    /** Polls rarely, and not before the calls can be complete, because polling takes processor time from the candidate. */
    private ProviderCalls await(Candidate candidate, List<ScheduledReminder> reminders, Predicate<Call> awaited) {
        Sleep.until(reminders.getLast().dueAt());
        Sleep.until(reminders.getFirst().dueAt().plus(providerLimit(reminders.size())));
        Instant deadline = Instant.now().plus(SEND_TIMEOUT);
        while (candidate.worker().process().isAlive() && Instant.now().isBefore(deadline)) {
            Sleep.of(POLL_INTERVAL);
            List<Call> calls = environment.simulator().calls();
            if (calls.stream().filter(awaited).count() >= reminders.size()) {
                ProviderCalls result = ProviderCalls.of(reminders, calls, awaited);
                if (result.first().size() == reminders.size()) {
                    return result;
                }
            }
        }
        throw new IllegalStateException(
                candidate.name() + " did not send every reminder, or its worker has exited. Try --keep-logs.");
    }

    /** The lowest p99 that the provider's latency and the limit on calls at once allow for a burst. */
    Duration providerLimit(int count) {
        return PROVIDER_LATENCY.multipliedBy(Math.ceilDiv(Math.ceilDiv(count * 99, 100), concurrency) - 1);
    }

    void describeBurst(int count, Duration notice) {
        System.out.printf(
                "%d due at once, %d calls at once. Posting begins %d s before the instant. The provider's own limit for p99 is %d ms.%n",
                count, concurrency, notice.toSeconds(), providerLimit(count).toMillis());
        started.keySet().stream()
                .filter(kind -> !jvmOptions(kind).isEmpty())
                .forEach(kind ->
                        System.out.println("JVM options of " + kind + ": " + String.join(" ", jvmOptions(kind))));
    }

    /** Receipts are turned off, because the baselines do not handle them. */
    private Map<String, String> settings() {
        Map<String, String> settings = environment.settings(Ports.free());
        settings.remove("TICKLER_PUBLIC_URL");
        settings.put("TICKLER_PROVIDER_CONCURRENCY", Integer.toString(concurrency));
        environment.simulator().configure(Behaviour.DEFAULT.withLatency(PROVIDER_LATENCY));
        return settings;
    }

    private List<String> jvmOptions(Candidate.Kind kind) {
        return Stream.concat(heapOptions.stream(), options.jvmOptionsOf(kind).stream())
                .toList();
    }
}
