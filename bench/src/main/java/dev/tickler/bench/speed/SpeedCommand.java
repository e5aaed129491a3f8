package dev.tickler.bench.speed;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.tickler.bench.environment.BenchEnvironment;
import dev.tickler.domain.EnumCodes;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "speed",
        showDefaultValues = true,
        description =
                "Time Tickler beside a queue design and db-scheduler. Measures that are named together share their processes where they can.")
public final class SpeedCommand implements Runnable {
    /** Measures run in this order. Those up to {@link #COLD_START}, which replaces the warm workers, share processes. */
    enum Measure {
        UNPREPARED,
        RESUME,
        OUTAGE,
        BURST,
        STEADY,
        DEAD_LETTERS,
        SINGLE_DEAD_LETTER,
        FAILOVER,
        GRACEFUL_STOP,
        COLD_START,
        BIG_BURST,
        HUGE_BURST,
        SQLITE_AND_SMS,
        INTAKE,
        SLEEPING,
        INTERFACES,
        ACTIONS,
        OUTAGE_COST;

        boolean sharesProcesses() {
            return compareTo(COLD_START) <= 0;
        }

        int concurrency() {
            return this == BIG_BURST ? 1000 : 200;
        }

        List<String> heapOptions() {
            return switch (this) {
                case HUGE_BURST -> List.of("-Xmx1g");
                case SLEEPING -> List.of("-Xmx512m");
                default -> List.of();
            };
        }

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }

    @Parameters(
            paramLabel = "MEASURE",
            description = "Any of: ${COMPLETION-CANDIDATES}. Without one, all, which takes hours.")
    private List<Measure> measures = List.of();

    @Mixin
    private SpeedOptions options = new SpeedOptions();

    @Override
    public void run() {
        Set<Measure> chosen = measures.isEmpty() ? EnumSet.allOf(Measure.class) : EnumSet.copyOf(measures);
        chosen.stream()
                .collect(groupingBy(
                        measure -> measure.sharesProcesses() ? Measure.COLD_START : measure, TreeMap::new, toList()))
                .values()
                .forEach(this::runOnTheSameProcesses);
    }

    private void runOnTheSameProcesses(List<Measure> group) {
        try (BenchEnvironment environment = new BenchEnvironment(options.keepLogs)) {
            Measure first = group.getFirst();
            CandidateRunner runner =
                    new CandidateRunner(environment, options, first.concurrency(), first.heapOptions());
            for (Measure measure : group) {
                System.out.println("\n## " + measure + "\n");
                measure(measure, runner);
            }
        }
    }

    private void measure(Measure measure, CandidateRunner runner) {
        int burst = options.sized(5000);
        switch (measure) {
            case UNPREPARED -> new BacklogBenchmark(runner, burst).unprepared();
            case RESUME -> new BacklogBenchmark(runner, burst).resume();
            case OUTAGE -> new BacklogBenchmark(runner, burst).outage();
            case COLD_START -> new BacklogBenchmark(runner, burst).coldStart();
            case BURST -> new LatenessBenchmark(runner).burst(burst);
            case BIG_BURST ->
                new LatenessBenchmark(runner)
                        .largeBurst(options.sized(20_000), TicklerCandidate.noticeToPrepare(options.sized(20_000)));
            case HUGE_BURST ->
                new LatenessBenchmark(runner).largeBurst(options.sized(50_000), Duration.ofSeconds(options.sized(300)));
            case STEADY -> new LatenessBenchmark(runner).steady(20, options.sized(400));
            case SQLITE_AND_SMS -> new LatenessBenchmark(runner).sqliteAndSms(burst);
            case DEAD_LETTERS -> new DeadLetterBenchmark(runner).atOnce(options.sized(1000));
            case SINGLE_DEAD_LETTER -> new DeadLetterBenchmark(runner).oneAtATime(options.sized(100));
            case FAILOVER -> new FailoverBenchmark(runner, "KILL").measure(burst);
            case GRACEFUL_STOP -> new FailoverBenchmark(runner, "TERM").measure(burst);
            case INTAKE -> new IntakeBenchmark(runner).measure(options.sized(10_000), options.sized(2000));
            case SLEEPING -> new ScaleBenchmark(runner).measure(options.sized(100_000));
            case INTERFACES -> new InterfaceBenchmark(runner).measure(options.sized(100_000));
            case ACTIONS -> new CloudCostBenchmark(runner).oneEmail();
            case OUTAGE_COST -> new CloudCostBenchmark(runner).outage(burst, options.outage);
        }
    }
}
