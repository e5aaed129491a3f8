package dev.tickler.worker;

import static java.util.stream.Collectors.toCollection;

import dev.tickler.activities.provider.ProviderAccount;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.config.SmsSenders;
import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.platform.config.Settings;
import java.net.URI;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the providers' settings. */
public final class ProviderAccounts {
    private ProviderAccounts() {}

    /** The channels whose provider the settings name, even if they name it incompletely. */
    public static Set<Channel> channelsIn(Settings settings) {
        return Stream.of(Channel.values())
                .filter(channel -> switch (channel) {
                    case EMAIL -> settings.has("SENDGRID_API_KEY");
                    case SMS ->
                        Stream.of("TWILIO_ACCOUNT_SID", "TWILIO_AUTH_TOKEN", "TWILIO_API_KEY")
                                .anyMatch(settings::has);
                })
                .collect(toCollection(() -> EnumSet.noneOf(Channel.class)));
    }

    public static ProviderAccount sendGrid(Settings settings) {
        return new ProviderAccount(
                settings.url("SENDGRID_BASE_URL").orElse(URI.create("https://api.sendgrid.com")),
                "",
                settings.required("SENDGRID_API_KEY", "SendGrid's API key", ValueParsers::secret),
                settings.required("TICKLER_EMAIL_FROM", "the address that emails come from", ValueParsers::email),
                concurrency(settings),
                timeout(settings));
    }

    public static ProviderAccount twilio(Settings settings, Tenants tenants) {
        ProviderAccount account = twilio(settings);
        if (!settings.has("TICKLER_PUBLIC_URL")
                && tenants.smsSenders(account.from()).anyMatch(SmsSenders::isAlphanumeric)) {
            throw new InvalidSettingException(
                    "Nobody can reply STOP to an alphanumeric SMS sender, so its texts need an opt-out link. Set TICKLER_PUBLIC_URL, or send from a number.");
        }
        return account;
    }

    private static ProviderAccount twilio(Settings settings) {
        boolean withApiKey = settings.has("TWILIO_API_KEY") || settings.has("TWILIO_API_SECRET");
        return new ProviderAccount(
                settings.url("TWILIO_BASE_URL").orElse(URI.create("https://api.twilio.com")),
                settings.required(
                        "TWILIO_ACCOUNT_SID",
                        "the Twilio account that TWILIO_AUTH_TOKEN or TWILIO_API_KEY belongs to",
                        ProviderAccounts::accountSid),
                withApiKey
                        ? settings.required("TWILIO_API_SECRET", "the secret of TWILIO_API_KEY", ValueParsers::secret)
                        : settings.required(
                                "TWILIO_AUTH_TOKEN",
                                "the auth token of the Twilio account, unless TWILIO_API_KEY and TWILIO_API_SECRET are set",
                                ValueParsers::secret),
                settings.required(
                        "TWILIO_FROM",
                        "the number or Messaging Service SID that text messages come from",
                        ValueParsers::smsSender),
                concurrency(settings),
                timeout(settings),
                withApiKey
                        ? settings.required(
                                "TWILIO_API_KEY",
                                "the Twilio API key that TWILIO_API_SECRET belongs to",
                                ProviderAccounts::apiKeySid)
                        : null);
    }

    static int concurrency(Settings settings) {
        return settings.count("TICKLER_PROVIDER_CONCURRENCY", 10_000).orElse(200);
    }

    static Duration timeout(Settings settings) {
        return settings.duration("TICKLER_PROVIDER_TIMEOUT").orElse(Duration.ofSeconds(10));
    }

    private static String accountSid(String sid) {
        if (!sid.matches("AC\\w+")) {
            throw new InvalidValueException(
                    "must be an account's SID, which begins with AC. An API key (SK...) goes in TWILIO_API_KEY");
        }
        return sid;
    }

    private static String apiKeySid(String sid) {
        if (!sid.matches("SK\\w+")) {
            throw new InvalidValueException("must be an API key's SID, which begins with SK");
        }
        return sid;
    }
}
