package dev.tickler.cli.run;

import dev.tickler.cli.data.DataFolder;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.TicklerProperties;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "up",
        description = "Run everything on this machine: Temporal and its UI, SQS, a worker and the starter.")
public final class UpCommand implements Runnable {
    @Option(names = "--data", paramLabel = "DIR", description = "Where state is kept. Default: ${DEFAULT-VALUE}.")
    private Path data = Path.of(DataFolder.DEFAULT_PATH);

    @Mixin
    private PortOption port = new PortOption();

    @Override
    public void run() {
        Settings settings = port.applyTo(Settings.fromEnvironment());
        try (ResourceScope resources = ResourceScope.ofThisProcess()) {
            LocalInstance instance = new LocalInstance(
                    data, settings.bind(TicklerProperties.class).port(), settings, resources);
            String headline = instance.simulator().isPresent()
                    ? "Tickler is up. No provider key is set, so it uses the simulator: nothing reaches a real person."
                    : "Tickler is up, and live: it sends real messages.";
            // In one write, so that a script that waits for the first line finds the addresses too.
            System.out.print(headline + "\n" + instance.addresses() + "\nCtrl-C stops it.\n");
            instance.temporal()
                    .ifPresentOrElse(temporal -> temporal.process().onExit().join(), resources::awaitSignal);
            if (!resources.isClosed()) {
                throw new CommandFailedException(
                        "The Temporal server has stopped, so Tickler does too. Nothing is lost; see temporal.log in the data folder.");
            }
        }
    }
}
