package dev.tickler.cli.demo;

import dev.tickler.cli.run.LocalInstance;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.sandbox.Ports;
import dev.tickler.sandbox.TempFolders;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine;

@CommandLine.Command(
        name = "demo",
        description = "Start everything in a scratch folder and show what Tickler does, with simulated providers.")
public final class DemoCommand implements Runnable {
    @Override
    public void run() {
        try (ResourceScope resources = ResourceScope.ofThisProcess()) {
            Path folder = TempFolders.folder("tickler-demo");
            resources.keep(() -> TempFolders.delete(folder));
            System.out.println(
                    "Starting Temporal, SQS, the provider simulator, a worker and the starter. Nothing leaves this machine.");
            // The user's settings are left out, so that the demo cannot touch a real account or database.
            boolean interactive = Boolean.getBoolean("tickler.terminal");
            LocalInstance instance = new LocalInstance(
                    folder,
                    interactive ? Ports.preferring(TicklerProperties.DEFAULT_PORT) : Ports.free(),
                    new Settings(Map.of("TICKLER_LOG_LEVEL", "error")),
                    resources);
            new DemoScript(instance, System.out::println).run();
            if (interactive) {
                new DemoData(instance).load();
                System.out.println(
                        "\nIt is all still running. The console has sample contracts, and dead letters to redrive there or from the Temporal UI.");
                System.out.println(instance.addresses());
                System.out.println("Ctrl-C stops it and deletes the data.");
                resources.awaitSignal();
            }
        }
    }
}
