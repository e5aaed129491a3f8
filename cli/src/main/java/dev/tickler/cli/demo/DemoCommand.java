package dev.tickler.cli.demo;

import dev.tickler.cli.run.Lifetime;
import dev.tickler.cli.run.Stack;
import dev.tickler.platform.Roles;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.Ports;
import dev.tickler.sandbox.Scratch;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine;

@CommandLine.Command(
        name = "demo",
        description = "Start everything in a scratch folder and show what Tickler does, with simulated providers.")
public final class DemoCommand implements Runnable {
    @Override
    public void run() {
        try (Lifetime lifetime = Lifetime.ofThisProcess()) {
            Path folder = Scratch.folder("tickler-demo");
            lifetime.keep(() -> Scratch.delete(folder));
            System.out.println(
                    "Starting Temporal, SQS, the provider simulator, a worker and the starter. Nothing leaves this machine.");
            // The user's settings are left out, so that the demo cannot touch a real account or database.
            boolean watched = Boolean.getBoolean("tickler.terminal");
            Stack stack = new Stack(
                    folder,
                    watched ? Ports.preferring(Roles.USUAL_PORT) : Ports.free(),
                    new Settings(Map.of("TICKLER_LOG_LEVEL", "error")),
                    lifetime);
            new Story(stack, System.out::println).tell();
            if (watched) {
                new Scenery(stack).set();
                System.out.println(
                        "\nIt is all still running. The console has sample contracts, and dead letters to redrive there or from the Temporal UI.");
                System.out.println(stack.directory());
                System.out.println("Ctrl-C stops it and deletes the data.");
                lifetime.awaitSignal();
            }
        }
    }
}
