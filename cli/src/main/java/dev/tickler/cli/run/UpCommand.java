package dev.tickler.cli.run;

import dev.tickler.cli.data.DataFolder;
import dev.tickler.cli.output.Failure;
import dev.tickler.platform.Roles;
import dev.tickler.platform.config.Settings;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "up",
        description = "Run everything on this machine: Temporal and its UI, SQS, a worker and the starter.")
public final class UpCommand implements Runnable {
    @Option(names = "--data", paramLabel = "DIR", description = "Where state is kept. Default: ${DEFAULT-VALUE}.")
    private Path data = Path.of(DataFolder.USUAL);

    @Mixin
    private PortOption port = new PortOption();

    @Override
    public void run() {
        Settings settings = port.over(Settings.fromEnvironment());
        try (Lifetime lifetime = Lifetime.ofThisProcess()) {
            Stack stack = new Stack(data, Roles.port(settings), settings, lifetime);
            String headline = stack.simulator().isPresent()
                    ? "Tickler is up. No provider key is set, so it uses the simulator: nothing reaches a real person."
                    : "Tickler is up, and live: it sends real messages.";
            // In one write, so that a script that waits for the first line finds the addresses too.
            System.out.print(headline + "\n" + stack.directory() + "\nCtrl-C stops it.\n");
            stack.temporal()
                    .ifPresentOrElse(temporal -> temporal.process().onExit().join(), lifetime::awaitSignal);
            if (!lifetime.isOver()) {
                throw new Failure(
                        "The Temporal server has stopped, so Tickler does too. Nothing is lost; see temporal.log in the data folder.");
            }
        }
    }
}
