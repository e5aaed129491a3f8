package dev.tickler.systemtests;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.data.DataFolder;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.cli.run.SimulatorWiring;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Behaviour;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.Simulator;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code tickler up} as a process, set up as if live, with a simulator that outlives it. */
class UpIT {
    @TempDir
    Path folder;

    @AutoClose
    private final Simulator simulator = Simulator.start();

    private final int port = Ports.free();
    private final Map<String, String> settings = new HashMap<>(SimulatorWiring.connect(simulator, Ports.url(port)));
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();

    @BeforeEach
    void goLive() {
        settings.remove("TICKLER_SIMULATED");
    }

    @Test
    void finishesCallsInFlightOnSigtermAndResumesAfterARestart() throws IOException {
        TicklerDriver.Customer slow = TicklerDriver.Customer.next();
        settings.remove("TICKLER_PUBLIC_URL");
        settings.keySet().removeIf(name -> name.startsWith("TWILIO"));
        simulator.configure(Behaviour.DEFAULT);
        simulator.script(Fault.delay(Duration.ofSeconds(3)).to(slow.email()));
        Instant due;
        List<ProcessHandle> children;
        try (TicklerProcess first = up().awaitUp()) {
            assertThat(first.out()).contains("live", "Temporal UI");
            due = Instant.now().plusSeconds(10);
            driver().post(customer.byBoth(due));
            driver().post(slow.byEmail(Instant.now()));
            driver().awaitMessage(slow.email());
            children = first.process().descendants().toList();
        }
        assertThat(children).isNotEmpty().noneMatch(UpIT::isRunning);

        try (TicklerProcess second = up().awaitUp()) {
            assertThat(driver().states(slow)).as(second::err).containsExactly("email accepted");
            driver().awaitStates(customer, "email accepted", "sms skipped channel-not-configured");
        }
        assertThat(simulator.calls()).hasSize(2);
        assertThat(simulator.callsTo(customer.email()).getFirst().at()).isAfterOrEqualTo(due);
    }

    @Test
    void recoversFromKill9UnderAChangedPolicy() throws IOException {
        TicklerDriver.Customer asleep = TicklerDriver.Customer.next();
        List<ProcessHandle> children;
        try (TicklerProcess first = up().awaitUp()) {
            driver().post(SampleEvent.upsert(asleep.contractId()).to(asleep.email()));
            driver().post(customer.byBoth(Instant.now().plusSeconds(5)));
            children = first.process().descendants().toList();
            first.process().destroyForcibly();
        }
        settings.put(
                "TICKLER_CONFIG",
                Files.writeString(
                                folder.resolve("tickler.yaml"),
                                "policies: {default: {daysBefore: [14], businessDays: false}}")
                        .toString());

        try (TicklerProcess second = up().awaitUp()) {
            driver().awaitStates(customer, "email delivered", "sms delivered");
            assertThat(driver().contract(customer.contractId()).findValues("attempts"))
                    .allMatch(attempts -> attempts.size() == 1);
            eventually()
                    .untilAsserted(() ->
                            assertThat(scheduledSteps(asleep)).as(second::err).containsExactly("14d"));
        }

        settings.remove("TICKLER_CONFIG");
        try (TicklerProcess withoutTheFile = up().awaitUp()) {
            TicklerDriver.Customer later = TicklerDriver.Customer.next();
            driver().post(SampleEvent.upsert(later.contractId()).to(later.email()));

            assertThat(scheduledSteps(later)).containsExactly("14d");
            assertThat(scheduledSteps(asleep)).containsExactly("14d");
            assertThat(withoutTheFile.out() + withoutTheFile.err()).contains("TICKLER_CONFIG is not set");
        }

        assertThat(children).noneMatch(UpIT::isRunning);
        assertThat(simulator.callsTo(customer.email())).hasSize(1);

        settings.clear();
        assertRefusal("This data is from live use");
    }

    @Test
    void refusesABusyPortInOneLine() throws IOException {
        try (ServerSocket taken = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            assertRefusal("Port " + taken.getLocalPort() + " is in use");
        }
    }

    @Test
    void namesAMissingSettingInOneLine() throws IOException {
        settings.remove("TICKLER_EMAIL_FROM");

        assertRefusal("TICKLER_EMAIL_FROM is not set");
    }

    private List<String> scheduledSteps(TicklerDriver.Customer recipient) {
        return driver().contract(recipient.contractId())
                .path("reminders")
                .valueStream()
                .filter(reminder -> reminder.path("state").asString().equals("scheduled"))
                .map(reminder -> reminder.path("step").asString())
                .toList();
    }

    private void assertRefusal(String cause) throws IOException {
        try (TicklerProcess refused = up()) {
            assertThat(refused.exitCode()).isEqualTo(1);
            assertThat(refused.err().lines())
                    .singleElement()
                    .asString()
                    .startsWith("tickler: ")
                    .contains(cause);
        }
    }

    private TicklerProcess up() throws IOException {
        return new TicklerProcess(folder, settings, "up", "--data", "data folder", "--port", Integer.toString(port));
    }

    private TicklerDriver driver() {
        return new TicklerDriver(
                new ApiClient(
                        Ports.url(port),
                        DataFolder.storedApiKey(folder.resolve("data folder")).orElseThrow()),
                simulator);
    }

    /** A zombie process keeps its id, but not its command, until it is reaped. */
    private static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }
}
