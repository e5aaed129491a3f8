package dev.tickler.cli.run;

import dev.tickler.platform.config.SimulatorSettings;
import dev.tickler.simulator.Simulator;
import java.net.URI;
import java.util.Map;

/** Connects a running simulator and a starter to each other. */
public final class SimulatorWiring {
    private SimulatorWiring() {}

    /** Points the simulator's receipts at that starter, and returns the settings for the worker and the starter. */
    public static Map<String, String> connect(Simulator simulator, URI starter) {
        simulator.configure(simulator.behaviour().withSendGridWebhook(URI.create(starter + "/webhooks/sendgrid")));
        return SimulatorSettings.settingsFor(simulator.url(), starter);
    }
}
