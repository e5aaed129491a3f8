package dev.tickler.bench.faults;

import dev.tickler.simulator.Call;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.Simulator;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** Makes the simulated providers unreliable throughout a fault test, and unavailable on request. */
record ProviderFaults(Simulator simulator) {
    static final Duration PROVIDER_TIMEOUT = Duration.ofSeconds(2);
    static final Duration SETTLE_TIME = Duration.ofSeconds(10);

    /** Receipts are lost, late and repeated, and the logs lag. */
    void begin(long seed) {
        simulator.configure(simulator
                .behaviour()
                .withSeed(seed)
                .withLatency(Duration.ofMillis(200))
                .withReceiptLoss(0.5)
                .withReceiptRepeats(0.1)
                .withReceiptLag(SETTLE_TIME.multipliedBy(2))
                .withLogLag(SETTLE_TIME.dividedBy(2)));
        scriptRandomFaults();
    }

    /** Every send gets this status until {@link #endOutage}. */
    void beginOutage(int status) {
        simulator.clearFaults();
        simulator.script(Fault.status(status));
        scriptRandomFaults();
    }

    void endOutage() {
        simulator.clearFaults();
        scriptRandomFaults();
    }

    long acceptedCalls() {
        return simulator.calls().stream().filter(Call::accepted).count();
    }

    /** Fails a fifth of the calls, in seven ways, and refuses a few more, which makes dead letters to redrive. */
    private void scriptRandomFaults() {
        Duration stall = PROVIDER_TIMEOUT.multipliedBy(2);
        List<Fault> faults = List.of(
                Fault.status(429),
                Fault.status(503),
                Fault.status(500).afterAccepting(),
                Fault.dropReply(),
                Fault.dropReply().afterAccepting(),
                Fault.delay(stall),
                Fault.dropReply().delayedBy(stall));
        double probability = 0.2 / faults.size();
        // Each fault sees only the calls that the earlier ones let through, so its probability is scaled up.
        IntStream.range(0, faults.size())
                .forEach(i -> simulator.script(faults.get(i).withProbability(probability / (1 - i * probability))));
        simulator.script(Fault.status(400).withProbability(0.04));
        simulator.script(Fault.status(500).onLogs().withProbability(0.05));
    }
}
