package dev.tickler.worker;

import dev.tickler.activities.provider.Provider;
import dev.tickler.activities.provider.SendGridProvider;
import dev.tickler.activities.provider.TwilioProvider;
import dev.tickler.activities.sending.Limits;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.input.BadSetting;
import dev.tickler.input.Settings;
import dev.tickler.input.Tenants;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The providers that the settings set up. A channel may be without one, but not both. */
public final class Providers implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Providers.class);

    /** A send that waits for its instant is a parked virtual thread and a written message: this much heap, with room. */
    private static final long BYTES_PER_ARMED_SEND = 64 * 1024;

    private final Map<Channel, Provider> byChannel = new EnumMap<>(Channel.class);
    private final Settings settings;

    public Providers(Settings settings, Tenants tenants, InstantSource clock) {
        this.settings = settings;
        if (settings.has("SENDGRID_API_KEY")) {
            byChannel.put(Channel.EMAIL, new SendGridProvider(Accounts.sendGrid(settings), tenants, clock));
        }
        if (settings.has("TWILIO_ACCOUNT_SID") || settings.has("TWILIO_AUTH_TOKEN")) {
            byChannel.put(
                    Channel.SMS,
                    new TwilioProvider(
                            Accounts.twilio(settings),
                            tenants,
                            settings.url("TICKLER_PUBLIC_URL").orElse(null),
                            clock));
        }
        if (byChannel.isEmpty()) {
            throw new BadSetting(
                    "No provider is set up. Set SENDGRID_API_KEY for email, TWILIO_ACCOUNT_SID for SMS, or both.");
        }
        EnumSet.complementOf(EnumSet.copyOf(byChannel.keySet()))
                .forEach(channel -> log.warn("No {} provider is set up, so those reminders will be skipped", channel));
    }

    public Optional<Provider> of(Channel channel) {
        return Optional.ofNullable(byChannel.get(channel));
    }

    public int concurrency() {
        return Accounts.concurrency(settings);
    }

    Limits limitsOf(Channel channel) {
        return new Limits(
                concurrency(),
                settings.count("TICKLER_" + channel.name() + "_PER_SECOND", 100_000)
                        .orElse(null),
                settings.count("TICKLER_MAX_ARMED", 1_000_000)
                        .orElse((int) Math.min(50_000, Runtime.getRuntime().maxMemory() / BYTES_PER_ARMED_SEND)));
    }

    @Override
    public void close() {
        byChannel.values().forEach(Provider::close);
    }
}
