package dev.tickler.platform.config;

import java.net.URI;
import java.util.List;
import java.util.Map;

/** The settings that point Tickler at the simulator. */
public final class SimulatorSettings {
    /** Any of these means live use. {@code TICKLER_LIVE} is for a starter, which holds no provider key. */
    private static final List<String> LIVE_SETTINGS =
            List.of("SENDGRID_API_KEY", "TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_API_KEY", "TICKLER_LIVE");

    private SimulatorSettings() {}

    public static boolean isSimulated(Settings settings) {
        return LIVE_SETTINGS.stream().noneMatch(settings::has);
    }

    /** Points a role with no provider key at the simulator in TICKLER_SIMULATOR_URL, if that is set. */
    public static Settings unlessLive(Settings settings) {
        return settings.url("TICKLER_SIMULATOR_URL")
                .filter(simulator -> isSimulated(settings))
                .map(simulator -> settings.with(settingsFor(
                        simulator,
                        settings.url("TICKLER_URL")
                                .orElse(URI.create("http://127.0.0.1:"
                                        + settings.bind(TicklerProperties.class).port())))))
                .orElse(settings);
    }

    /** The credentials are the fixed ones that the simulator accepts. */
    public static Map<String, String> settingsFor(URI simulator, URI starter) {
        return Map.of(
                "TICKLER_SIMULATED",
                "true",
                "TICKLER_PUBLIC_URL",
                starter.toString(),
                "SENDGRID_BASE_URL",
                simulator.toString(),
                "SENDGRID_API_KEY",
                "SG.simulator.not-a-real-key",
                "SENDGRID_WEBHOOK_KEY",
                "MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAElDUhPmxpKN0AWgocKpaopJNDXPww"
                        + "EJhe+wiCn+GX19b7LhZ8lx0SRGj6TVAdxFf+SJeo/k1HgoL1m0YbaNb/jg==",
                "TICKLER_EMAIL_FROM",
                "renewals@example.com",
                "TWILIO_BASE_URL",
                simulator.toString(),
                "TWILIO_ACCOUNT_SID",
                "AC00000000000000000000000000000000",
                "TWILIO_AUTH_TOKEN",
                "simulator-not-a-real-token",
                "TWILIO_FROM",
                "+12025550100");
    }
}
