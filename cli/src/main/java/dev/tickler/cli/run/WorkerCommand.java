package dev.tickler.cli.run;

import dev.tickler.cli.data.SimulatorSettings;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.MetricsServer;
import dev.tickler.platform.config.Settings;
import dev.tickler.worker.WorkerRole;
import org.springframework.boot.WebApplicationType;
import picocli.CommandLine;

@CommandLine.Command(name = "worker", description = "Run a worker against an existing database and Temporal cluster.")
public final class WorkerCommand implements Runnable {
    @Override
    public void run() {
        Settings settings = SimulatorSettings.unlessLive(Settings.fromEnvironment());
        try (ResourceScope resources = ResourceScope.ofThisProcess()) {
            var application =
                    resources.keep(ApplicationLauncher.start(settings, WebApplicationType.NONE, WorkerRole.class));
            System.out.println("The worker is up. Metrics: "
                    + application.getBean(MetricsServer.class).url());
            resources.awaitSignal();
        }
    }
}
