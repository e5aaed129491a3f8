package dev.tickler.bench;

import dev.tickler.bench.faults.FaultsCommand;
import dev.tickler.bench.speed.SpeedCommand;
import dev.tickler.platform.ApplicationLauncher;
import picocli.CommandLine;

@CommandLine.Command(
        name = "bench/run",
        description =
                "Runs Tickler on real processes, beside the designs that it is compared with. All traffic is on loopback.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        subcommands = {FaultsCommand.class, SpeedCommand.class})
public final class BenchCommand {
    private BenchCommand() {}

    public static void main(String[] arguments) {
        ApplicationLauncher.useOwnLogging();
        System.exit(new CommandLine(new BenchCommand()).execute(arguments));
    }
}
