package dev.tickler.cli.data;

import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Simulator;
import java.net.URI;
import java.util.List;
import java.util.Map;

/** The settings that point Tickler at the simulator. */
public final class SimulatorSettings {
    /** The last is for a role that does not hold the keys which others have. */
    private static final List<String> SIGNS_OF_LIFE =
            List.of("SENDGRID_API_KEY", "TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_API_KEY", "TICKLER_LIVE");

    private SimulatorSettings() {}

    public static boolean isCalledFor(Settings settings) {
        return SIGNS_OF_LIFE.stream().noneMatch(settings::has);
    }

    /** Points a role with no provider key at the simulator in TICKLER_SIMULATOR_URL, if that is set. */
    public static Settings unlessLive(Settings settings) {
        return settings.url("TICKLER_SIMULATOR_URL")
                .filter(simulator -> isCalledFor(settings))
                .map(simulator -> settings.with(settingsFor(
                        simulator, settings.url("TICKLER_URL").orElse(Ports.url(ApplicationLauncher.port(settings))))))
                .orElse(settings);
    }

    /** Has the simulator send its receipts to that starter, and returns the settings for every role. */
    public static Map<String, String> connect(Simulator simulator, URI starter) {
        simulator.configure(simulator.behaviour().withSendGridWebhook(URI.create(starter + "/webhooks/sendgrid")));
        return settingsFor(simulator.url(), starter);
    }

    private static Map<String, String> settingsFor(URI simulator, URI starter) {
        return Map.of(
                "TICKLER_SIMULATED",
                "true",
                "TICKLER_PUBLIC_URL",
                starter.toString(),
                "SENDGRID_BASE_URL",
                simulator.toString(),
                "SENDGRID_API_KEY",
                Simulator.SENDGRID_API_KEY,
                "SENDGRID_WEBHOOK_KEY",
                Simulator.SENDGRID_WEBHOOK_KEY,
                "TICKLER_EMAIL_FROM",
                "renewals@example.com",
                "TWILIO_BASE_URL",
                simulator.toString(),
                "TWILIO_ACCOUNT_SID",
                Simulator.TWILIO_ACCOUNT_SID,
                "TWILIO_AUTH_TOKEN",
                Simulator.TWILIO_AUTH_TOKEN,
                "TWILIO_FROM",
                "+12025550100");
    }
}
