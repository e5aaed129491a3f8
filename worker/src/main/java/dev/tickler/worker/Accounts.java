package dev.tickler.worker;

import dev.tickler.activities.provider.Account;
import dev.tickler.input.BadValue;
import dev.tickler.input.Settings;
import dev.tickler.input.Values;
import java.net.URI;
import java.time.Duration;

/** Reads the providers' settings. */
public final class Accounts {
    private Accounts() {}

    public static Account sendGrid(Settings settings) {
        return new Account(
                settings.url("SENDGRID_BASE_URL").orElse(URI.create("https://api.sendgrid.com")),
                "",
                settings.required("SENDGRID_API_KEY", "SendGrid's API key", Values::secret),
                settings.required("TICKLER_EMAIL_FROM", "the address that emails come from", Values::email),
                concurrency(settings),
                timeout(settings));
    }

    public static Account twilio(Settings settings) {
        return new Account(
                settings.url("TWILIO_BASE_URL").orElse(URI.create("https://api.twilio.com")),
                settings.required(
                        "TWILIO_ACCOUNT_SID",
                        "the Twilio account that TWILIO_AUTH_TOKEN belongs to",
                        Accounts::accountSid),
                settings.required("TWILIO_AUTH_TOKEN", "the auth token of the Twilio account", Values::secret),
                settings.required(
                        "TWILIO_FROM",
                        "the number or Messaging Service SID that text messages come from",
                        Values::smsSender),
                concurrency(settings),
                timeout(settings));
    }

    static int concurrency(Settings settings) {
        return settings.count("TICKLER_PROVIDER_CONCURRENCY", 10_000).orElse(200);
    }

    static Duration timeout(Settings settings) {
        return settings.duration("TICKLER_PROVIDER_TIMEOUT").orElse(Duration.ofSeconds(10));
    }

    private static String accountSid(String sid) {
        if (!sid.matches("AC\\w+")) {
            throw new BadValue("must be an account's SID, which begins with AC");
        }
        return sid;
    }
}
