package dev.tickler.bench.faults;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "faults",
        showDefaultValues = true,
        description =
                "Kill, freeze and restart processes while reminders go out, then check what the simulator received.")
public final class FaultsCommand implements Callable<Integer> {
    @Option(names = "--contracts", description = "Each has one reminder on each channel.")
    private int contracts = 3000;

    @Option(names = "--seconds", description = "The time over which events and faults are spread.")
    private int seconds = 200;

    @Option(names = "--kills", description = "How often a worker gets SIGKILL, besides once in each backlog.")
    private int kills = 14;

    @Option(names = "--freezes", description = "How often a worker gets SIGSTOP for 35 seconds.")
    private int freezes = 3;

    @Option(names = "--backlogs", description = "How often a pause, a 401 outage or a 429 outage holds sending back.")
    private int backlogs = 6;

    @Option(names = "--tickler-only", description = "Leave out the comparison with a plain Temporal workflow.")
    private boolean ticklerOnly;

    @Option(names = "--seed")
    private long seed = 1;

    @Option(names = "--keep-logs")
    private boolean keepLogs;

    @Override
    public Integer call() {
        FaultTestRun test =
                new FaultTestRun(contracts, Duration.ofSeconds(seconds), kills, freezes, backlogs, seed, keepLogs);
        System.out.printf(
                "Seed %d: %d contracts, %d kills, %d freezes, %d backlogs with a kill each, and a restart each of Temporal, PostgreSQL and SQS.%n",
                seed, contracts, kills, freezes, backlogs);
        FaultTestResult tickler = test.run(TicklerSystem::new);
        List<FaultTestResult> results = new ArrayList<>(List.of(tickler));
        if (!ticklerOnly) {
            System.out.println("Tickler is done. Now the same for a plain Temporal workflow.");
            results.add(test.run(PlainTemporalSystem::new));
        }
        System.out.println("\n" + FaultTestResult.table(results));
        System.out.println(tickler.keepsThePromises() ? "\nTickler kept its promises." : "\nTickler BROKE a promise.");
        return tickler.keepsThePromises() ? 0 : 1;
    }
}
