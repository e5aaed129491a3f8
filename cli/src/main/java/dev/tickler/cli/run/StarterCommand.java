package dev.tickler.cli.run;

import dev.tickler.cli.data.SimulatorSettings;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.MetricsServer;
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
        Settings settings = SimulatorSettings.unlessLive(port.over(Settings.fromEnvironment()));
        try (ResourceScope resources = ResourceScope.ofThisProcess()) {
            var application =
                    resources.keep(ApplicationLauncher.start(settings, WebApplicationType.SERVLET, StarterRole.class));
            System.out.println("The starter is up on port " + ApplicationLauncher.port(settings) + ". Metrics: "
                    + application.getBean(MetricsServer.class).url());
            resources.awaitSignal();
        }
    }
}
