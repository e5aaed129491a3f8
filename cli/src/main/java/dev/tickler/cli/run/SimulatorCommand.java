package dev.tickler.cli.run;

import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Simulator;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "simulator", description = "Run the SendGrid and Twilio simulator on its own.")
public final class SimulatorCommand implements Runnable {
    @Option(names = "--port", paramLabel = "PORT", description = "Default: ${DEFAULT-VALUE}.")
    private int port = 8025;

    @Override
    public void run() {
        Settings settings = Settings.fromEnvironment();
        PortOption.requireFree(port);
        try (ResourceScope resources = ResourceScope.ofThisProcess()) {
            Simulator simulator = resources.keep(Simulator.start(
                    new InetSocketAddress(settings.bind(TicklerProperties.class).bind(), port)));
            System.out.println("The simulator is up. Give the worker and the starter these settings:");
            URI starter = settings.url("TICKLER_PUBLIC_URL").orElse(Ports.url(TicklerProperties.DEFAULT_PORT));
            new TreeMap<>(SimulatorWiring.connect(simulator, starter))
                    .forEach((name, value) -> System.out.println(name + "=" + value));
            resources.awaitSignal();
        }
    }
}
