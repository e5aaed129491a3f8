package dev.tickler.cli.run;

import dev.tickler.cli.data.Simulation;
import dev.tickler.platform.MetricsServer;
import dev.tickler.platform.Roles;
import dev.tickler.platform.config.Settings;
import dev.tickler.worker.WorkerRole;
import org.springframework.boot.WebApplicationType;
import picocli.CommandLine;

@CommandLine.Command(name = "worker", description = "Run a worker against an existing database and Temporal cluster.")
public final class WorkerCommand implements Runnable {
    @Override
    public void run() {
        Settings settings = Simulation.unlessLive(Settings.fromEnvironment());
        try (Lifetime lifetime = Lifetime.ofThisProcess()) {
            var application = lifetime.keep(Roles.start(settings, WebApplicationType.NONE, WorkerRole.class));
            System.out.println("The worker is up. Metrics: "
                    + application.getBean(MetricsServer.class).url());
            lifetime.awaitSignal();
        }
    }
}
