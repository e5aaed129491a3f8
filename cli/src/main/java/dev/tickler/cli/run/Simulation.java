package dev.tickler.cli.run;

import dev.tickler.input.Settings;
import dev.tickler.simulator.Simulator;
import java.net.URI;
import java.util.List;
import java.util.Map;

/** The settings that point Tickler at the simulator. */
public final class Simulation {
    private static final List<String> PROVIDER_KEYS =
            List.of("SENDGRID_API_KEY", "TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN");

    private Simulation() {}

    static boolean isCalledFor(Settings settings) {
        return PROVIDER_KEYS.stream().noneMatch(settings::has);
    }

    /** Has the simulator send its receipts to that starter, and returns the settings for every role. */
    public static Map<String, String> connect(Simulator simulator, URI starter) {
        simulator.configure(simulator.behaviour().withSendGridWebhook(URI.create(starter + "/webhooks/sendgrid")));
        return Map.of(
                "TICKLER_SIMULATED",
                "true",
                "TICKLER_PUBLIC_URL",
                starter.toString(),
                "SENDGRID_BASE_URL",
                simulator.url().toString(),
                "SENDGRID_API_KEY",
                Simulator.SENDGRID_API_KEY,
                "SENDGRID_WEBHOOK_KEY",
                Simulator.SENDGRID_WEBHOOK_KEY,
                "TICKLER_EMAIL_FROM",
                "renewals@example.com",
                "TWILIO_BASE_URL",
                simulator.url().toString(),
                "TWILIO_ACCOUNT_SID",
                Simulator.TWILIO_ACCOUNT_SID,
                "TWILIO_AUTH_TOKEN",
                Simulator.TWILIO_AUTH_TOKEN,
                "TWILIO_FROM",
                "+12025550100");
    }
}
