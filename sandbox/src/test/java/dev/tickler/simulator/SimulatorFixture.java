package dev.tickler.simulator;

import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterEach;

/** Gives each test a simulator of its own. */
abstract class SimulatorFixture {
    final Simulator simulator = Simulator.start();
    final VendorClients clients = new VendorClients(simulator);

    static ConditionFactory await() {
        return Awaitility.await().pollInterval(Duration.ofMillis(5)).atMost(Duration.ofSeconds(30));
    }

    @AfterEach
    void stopSimulator() {
        simulator.close();
    }
}
