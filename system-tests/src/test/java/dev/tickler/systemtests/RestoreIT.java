package dev.tickler.systemtests;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.cli.run.LocalInstance;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.cli.run.SimulatorWiring;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Simulator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the manual's restore procedure. The simulator keeps the sends that the restored database has lost. */
class RestoreIT {
    @AutoClose
    private final Simulator simulator = Simulator.start();

    @TempDir
    Path folder;

    @Test
    void doesNotRepeatSendsMadeAfterTheBackupAndStillSendsTheRest() throws Exception {
        TicklerDriver.Customer sent = TicklerDriver.Customer.next();
        TicklerDriver.Customer unsent = TicklerDriver.Customer.next();
        TicklerDriver.Customer forgotten = TicklerDriver.Customer.next();
        SampleEvent afterTheBackup = forgotten.byBoth(Instant.now());
        Path backup = Files.createDirectory(folder.resolve("restored"));
        try (ResourceScope resources = new ResourceScope()) {
            TicklerDriver tickler = start(folder.resolve("lost"), resources);
            tickler.api.post("/v1/pause");
            tickler.post(sent.byBoth(Instant.now()));
            tickler.post(unsent.byBoth(Instant.now()));
            run(folder.resolve("lost/tickler.db"), "backup to " + backup.resolve("tickler.db"));
            tickler.post(SampleEvent.cancel(unsent.contractId()));
            tickler.post(afterTheBackup);
            tickler.api.post("/v1/resume");
            Stream.of(sent, forgotten)
                    .forEach(customer -> tickler.awaitStates(customer, "email delivered", "sms delivered"));
        }

        try (TicklerProcess command = new TicklerProcess(folder, Map.of(), "restored", "--data", "restored")) {
            assertThat(command.exitCode()).as(command::err).isZero();
        }
        try (ResourceScope resources = new ResourceScope()) {
            TicklerDriver tickler = start(backup, resources);
            tickler.post(afterTheBackup);
            tickler.api.post("/v1/resume");
            // Keep sending: a provider's log counts as complete only once it lists a newer message.
            eventually().pollInterval(Duration.ofSeconds(1)).until(() -> {
                tickler.post(TicklerDriver.Customer.next().byBoth(Instant.now()));
                return tickler.states(unsent).equals(List.of("email delivered", "sms delivered"));
            });

            for (TicklerDriver.Customer customer : List.of(sent, unsent, forgotten)) {
                tickler.awaitStates(customer, "email delivered", "sms delivered");
                assertThat(simulator.callsTo(customer.email())).hasSize(1);
                assertThat(simulator.callsTo(customer.phone())).hasSize(1);
            }
        }
    }

    @Test
    void noticesARestoreThatNobodyDeclared() throws Exception {
        TicklerDriver.Customer customer = TicklerDriver.Customer.next();
        Path data = folder.resolve("data");
        Path database = data.resolve("tickler.db");
        Path backup = folder.resolve("backup.db");
        try (ResourceScope resources = new ResourceScope()) {
            TicklerDriver tickler = start(data, resources);
            tickler.api.post("/v1/pause");
            tickler.post(customer.byEmail(Instant.now()));
            run(database, "backup to " + backup);
            tickler.api.post("/v1/resume");
            tickler.awaitStates(customer, "email delivered");
        }
        run(database, "restore from " + backup);
        // That pause only kept the message from being sent before the backup. Remove it: Tickler must pause by itself.
        run(database, "DELETE FROM pauses");

        try (ResourceScope resources = new ResourceScope()) {
            TicklerDriver tickler = start(data, resources);

            eventually().until(() -> tickler.api.get("/v1/audit").toString().contains("noticed by a worker"));
            assertThat(tickler.api.get("/v1/pauses").path("everything").asBoolean())
                    .isTrue();
            tickler.api.post("/v1/resume");
            tickler.awaitStates(customer, "email delivered");
            assertThat(simulator.callsTo(customer.email())).hasSize(1);
        }
    }

    private static void run(Path database, String command) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database)) {
            connection.createStatement().executeUpdate(command);
        }
    }

    private TicklerDriver start(Path data, ResourceScope resources) {
        int port = Ports.free();
        Settings settings = new Settings(SimulatorWiring.connect(simulator, Ports.url(port)))
                .with(Map.of("TICKLER_SETTLE_TIME", "10s"));
        return new TicklerDriver(new LocalInstance(data, port, settings, resources).api(), simulator);
    }
}
