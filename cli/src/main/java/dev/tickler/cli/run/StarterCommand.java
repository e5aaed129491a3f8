package dev.tickler.cli.run;

import dev.tickler.cli.data.Simulation;
import dev.tickler.platform.MetricsServer;
import dev.tickler.platform.Roles;
import dev.tickler.platform.config.Settings;
import dev.tickler.starter.StarterRole;
import org.springframework.boot.WebApplicationType;
import picocli.CommandLine;

@CommandLine.Command(name = "starter", description = "Run the API against an existing database and Temporal cluster.")
public final class StarterCommand implements Runnable {
    @CommandLine.Mixin
    private PortOption port = new PortOption();

    @Override
    public void run() {
        Settings settings = Simulation.unlessLive(port.over(Settings.fromEnvironment()));
        try (Lifetime lifetime = Lifetime.ofThisProcess()) {
            var application = lifetime.keep(Roles.start(settings, WebApplicationType.SERVLET, StarterRole.class));
            System.out.println("The starter is up on port " + Roles.port(settings) + ". Metrics: "
                    + application.getBean(MetricsServer.class).url());
            lifetime.awaitSignal();
        }
    }
}
