package dev.tickler.cli.run;

import dev.tickler.platform.config.SimulatorSettings;
import dev.tickler.simulator.Simulator;
import java.net.URI;
import java.util.Map;

/** Connects a running simulator and a starter to each other. */
public final class SimulatorWiring {
    private SimulatorWiring() {}

    /** Has the simulator send its receipts to that starter, and returns the settings for every role. */
    public static Map<String, String> connect(Simulator simulator, URI starter) {
        simulator.configure(simulator.behaviour().withSendGridWebhook(URI.create(starter + "/webhooks/sendgrid")));
        return SimulatorSettings.settingsFor(simulator.url(), starter);
    }
}
