package dev.tickler.activities;

import static dev.tickler.platform.config.Settings.require;
import static java.util.stream.Collectors.toCollection;

import dev.tickler.activities.provider.ProviderAccount;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.config.SmsSenders;
import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.platform.providers.SendGridProperties;
import dev.tickler.platform.providers.TwilioProperties;
import java.net.URI;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Checks the providers' settings, and turns them into accounts. */
@Component
public final class ProviderAccounts {
    private final SendGridProperties sendGrid;
    private final TwilioProperties twilio;
    private final SendingProperties sending;
    private final @Nullable URI publicUrl;

    ProviderAccounts(
            SendGridProperties sendGrid,
            TwilioProperties twilio,
            SendingProperties sending,
            TicklerProperties tickler) {
        this.sendGrid = sendGrid;
        this.twilio = twilio;
        this.sending = sending;
        this.publicUrl = tickler.publicUrl();
    }

    public static ProviderAccounts from(Settings settings) {
        return new ProviderAccounts(
                settings.bind(SendGridProperties.class),
                settings.bind(TwilioProperties.class),
                settings.bind(SendingProperties.class),
                settings.bind(TicklerProperties.class));
    }

    /** The channels whose provider has settings, even if those are incomplete. */
    public Set<Channel> channels() {
        return Stream.of(Channel.values())
                .filter(channel -> switch (channel) {
                    case EMAIL -> sendGrid.apiKey() != null;
                    case SMS -> twilio.accountSid() != null || twilio.authToken() != null || twilio.apiKey() != null;
                })
                .collect(toCollection(() -> EnumSet.noneOf(Channel.class)));
    }

    @Nullable
    URI publicUrl() {
        return publicUrl;
    }

    public ProviderAccount sendGrid() {
        return new ProviderAccount(
                sendGrid.baseUrl(),
                "",
                require("SENDGRID_API_KEY", sendGrid.apiKey(), "SendGrid's API key", ValueParsers::secret),
                require(
                        "TICKLER_EMAIL_FROM",
                        sending.emailFrom(),
                        "the address that emails come from",
                        ValueParsers::email),
                sending.providerConcurrency(),
                sending.providerTimeout());
    }

    public ProviderAccount twilio(Tenants tenants) {
        ProviderAccount account = twilio();
        if (publicUrl == null && tenants.smsSenders(account.from()).anyMatch(SmsSenders::isAlphanumeric)) {
            throw new InvalidSettingException(
                    "Nobody can reply STOP to an alphanumeric SMS sender, so its texts need an opt-out link. Set TICKLER_PUBLIC_URL, or send from a number.");
        }
        return account;
    }

    private ProviderAccount twilio() {
        boolean withApiKey = twilio.apiKey() != null || twilio.apiSecret() != null;
        return new ProviderAccount(
                twilio.baseUrl(),
                require(
                        "TWILIO_ACCOUNT_SID",
                        twilio.accountSid(),
                        "the Twilio account that TWILIO_AUTH_TOKEN or TWILIO_API_KEY belongs to",
                        ProviderAccounts::accountSid),
                withApiKey
                        ? require(
                                "TWILIO_API_SECRET",
                                twilio.apiSecret(),
                                "the secret of TWILIO_API_KEY",
                                ValueParsers::secret)
                        : require(
                                "TWILIO_AUTH_TOKEN",
                                twilio.authToken(),
                                "the auth token of the Twilio account, unless TWILIO_API_KEY and TWILIO_API_SECRET are set",
                                ValueParsers::secret),
                require(
                        "TWILIO_FROM",
                        twilio.from(),
                        "the number or Messaging Service SID that text messages come from",
                        ValueParsers::smsSender),
                sending.providerConcurrency(),
                sending.providerTimeout(),
                withApiKey
                        ? require(
                                "TWILIO_API_KEY",
                                twilio.apiKey(),
                                "the Twilio API key that TWILIO_API_SECRET belongs to",
                                ProviderAccounts::apiKeySid)
                        : null);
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
