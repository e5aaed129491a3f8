package dev.tickler.bench.speed;

import dev.tickler.bench.environment.BenchClients;
import dev.tickler.bench.environment.BenchEnvironment;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.sandbox.LocalTemporal;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.time.Instant;

/** A candidate's Temporal server. It is wiped between trials, which is much quicker than letting its workflows end. */
final class DisposableTemporal {
    /** The time that clients and pollers need to find the server again. */
    private static final Duration RECONNECT_DELAY = Duration.ofSeconds(5);

    private final LocalTemporal server;
    private final WorkflowClient client;
    private Instant reconnectedAt = Instant.now();

    DisposableTemporal(BenchEnvironment environment) {
        server = environment.newTemporal();
        client = BenchClients.temporal(server.address());
    }

    String address() {
        return server.address();
    }

    WorkflowClient client() {
        return client;
    }

    void wipe() {
        server.wipe();
        reconnectedAt = Instant.now().plus(RECONNECT_DELAY);
    }

    void awaitReconnection() {
        Sleep.until(reconnectedAt);
    }
}
