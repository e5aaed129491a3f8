package dev.tickler.bench.speed;

import dev.tickler.bench.baseline.BaselineApplication;
import dev.tickler.bench.environment.BenchEnvironment;
import dev.tickler.domain.EnumCodes;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "speed",
        showDefaultValues = true,
        description =
                "Time Tickler beside textbook Temporal, a queue design and db-scheduler. All of it takes about two hours.")
public final class SpeedCommand implements Runnable {
    enum Measure {
        BURST,
        BIG_BURST,
        STEADY,
        DEAD_LETTERS,
        INTAKE,
        SLEEPING,
        INTERFACES,
        FAILOVER,
        SQLITE_AND_SMS,
        ACTIONS;

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }

    @Parameters(paramLabel = "MEASURE", description = "Any of: ${COMPLETION-CANDIDATES}. Without one, all.")
    private List<Measure> measures = List.of();

    @Option(names = "--rounds", description = "How often each design is measured.")
    private int rounds = 3;

    @Option(names = "--percent", description = "The percentage of the full sizes to run, for a quick look.")
    private int percent = 100;

    @Option(
            names = "--without",
            split = ",",
            description = "Baselines to leave out: TEXTBOOK_TEMPORAL, QUEUE, DB_SCHEDULER.")
    private Set<BaselineApplication.Design> without = Set.of();

    @Option(names = "--keep-logs")
    private boolean keepLogs;

    @Override
    public void run() {
        for (Measure measure : measures.isEmpty() ? List.of(Measure.values()) : measures) {
            System.out.println("\n## " + measure + "\n");
            try (BenchEnvironment environment = new BenchEnvironment(keepLogs)) {
                CandidateRunner runner = new CandidateRunner(environment, rounds, without);
                switch (measure) {
                    case BURST -> new LatenessBenchmark(runner).burst(sized(5000), 200);
                    case BIG_BURST -> new LatenessBenchmark(runner).burst(sized(20_000), 1000);
                    case STEADY -> new LatenessBenchmark(runner).steady(20, sized(400));
                    case SQLITE_AND_SMS -> new LatenessBenchmark(runner).sqliteAndSms(sized(5000), 200);
                    case DEAD_LETTERS -> new DeadLetterBenchmark(runner).measure(sized(100), sized(1000));
                    case INTAKE -> new IntakeBenchmark(runner).measure(sized(10_000), sized(2000));
                    case SLEEPING -> new ScaleBenchmark(runner).measure(sized(100_000));
                    case INTERFACES -> new InterfaceBenchmark(runner).measure(sized(100_000));
                    case FAILOVER -> new FailoverBenchmark(runner).measure(sized(1000));
                    case ACTIONS -> new CloudCostBenchmark(runner).measure();
                }
            }
        }
    }

    private int sized(int full) {
        return Math.max(1, full * percent / 100);
    }
}
