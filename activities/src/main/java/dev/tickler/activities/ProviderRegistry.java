package dev.tickler.activities;

import static java.util.Objects.requireNonNull;

import dev.tickler.activities.provider.MonitoredProvider;
import dev.tickler.activities.provider.Provider;
import dev.tickler.activities.provider.sendgrid.SendGridProvider;
import dev.tickler.activities.provider.twilio.TwilioProvider;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.ProviderStatus;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.config.Tenants;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The provider of each channel that the settings set up. A new provider is added here. */
@Component
public final class ProviderRegistry implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(ProviderRegistry.class);

    private final Map<Channel, MonitoredProvider> byChannel = new EnumMap<>(Channel.class);

    public ProviderRegistry(ProviderAccounts accounts, Tenants tenants, InstantSource clock) {
        for (Channel channel : accounts.channels()) {
            Provider provider = switch (channel) {
                case EMAIL -> new SendGridProvider(accounts.sendGrid(), tenants, clock);
                case SMS -> new TwilioProvider(accounts.twilio(tenants), tenants, accounts.publicUrl(), clock);
            };
            byChannel.put(channel, new MonitoredProvider(channel, provider, clock));
        }
        if (byChannel.isEmpty()) {
            throw new InvalidSettingException(
                    "No provider is set up. Set SENDGRID_API_KEY for email, TWILIO_ACCOUNT_SID for SMS, or both.");
        }
        EnumSet.complementOf(EnumSet.copyOf(channels()))
                .forEach(channel -> log.warn(
                        "No {} provider is set up, so those reminders will be skipped unless another worker has one",
                        channel));
    }

    public Set<Channel> channels() {
        return byChannel.keySet();
    }

    /** The channel must be one of {@link #channels}. */
    public Provider of(Channel channel) {
        return requireNonNull(byChannel.get(channel));
    }

    /** The status of each provider that this process has called. */
    public Stream<ProviderStatus> statuses() {
        return byChannel.values().stream().flatMap(provider -> provider.status().stream());
    }

    @Override
    public void close() {
        byChannel.values().forEach(Provider::close);
    }
}
