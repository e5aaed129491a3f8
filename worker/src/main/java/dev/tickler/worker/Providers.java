package dev.tickler.worker;

import dev.tickler.activities.provider.MonitoredProvider;
import dev.tickler.activities.provider.Provider;
import dev.tickler.activities.provider.sendgrid.SendGridProvider;
import dev.tickler.activities.provider.twilio.TwilioProvider;
import dev.tickler.activities.sending.SendLimits;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.config.Tenants;
import dev.tickler.platform.config.Settings;
import dev.tickler.store.BouncedAddressQuery;
import dev.tickler.store.Store;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The providers that the settings set up. A channel may be without one, but not both. */
public final class Providers implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Providers.class);

    /** A send that waits for its instant is a parked virtual thread and a written message: this much heap, with room. */
    private static final long BYTES_PER_ARMED_SEND = 64 * 1024;

    private final Map<Channel, MonitoredProvider> byChannel = new EnumMap<>(Channel.class);
    private final Settings settings;
    private final InstantSource clock;
    private @Nullable BouncedAddressQuery bouncedAddresses;
    private @Nullable ProviderStatusPublisher statusPublisher;

    public Providers(Settings settings, Tenants tenants, InstantSource clock) {
        this.settings = settings;
        this.clock = clock;
        Set<Channel> channels = ProviderAccounts.channelsIn(settings);
        if (channels.contains(Channel.EMAIL)) {
            add(
                    Channel.EMAIL,
                    new SendGridProvider(ProviderAccounts.sendGrid(settings), tenants, this::hasBounced, clock));
        }
        if (channels.contains(Channel.SMS)) {
            add(
                    Channel.SMS,
                    new TwilioProvider(
                            ProviderAccounts.twilio(settings, tenants),
                            tenants,
                            settings.url("TICKLER_PUBLIC_URL").orElse(null),
                            clock));
        }
        if (byChannel.isEmpty()) {
            throw new InvalidSettingException(
                    "No provider is set up. Set SENDGRID_API_KEY for email, TWILIO_ACCOUNT_SID for SMS, or both.");
        }
        EnumSet.complementOf(EnumSet.copyOf(byChannel.keySet()))
                .forEach(channel -> log.warn(
                        "No {} provider is set up, so those reminders will be skipped unless another worker has one",
                        channel));
    }

    /** A worker calls this. The benchmark's baselines use the providers without a store. */
    void connect(Store store) {
        bouncedAddresses = store.bouncedAddresses();
        statusPublisher = new ProviderStatusPublisher(byChannel.values(), store.providerStatuses());
        statusPublisher.start();
    }

    public Optional<Provider> of(Channel channel) {
        return Optional.ofNullable(byChannel.get(channel));
    }

    public int concurrency() {
        return ProviderAccounts.concurrency(settings);
    }

    SendLimits limitsOf(Channel channel) {
        return new SendLimits(
                concurrency(),
                settings.count("TICKLER_" + channel.name() + "_PER_SECOND", 100_000)
                        .orElse(null),
                settings.count("TICKLER_MAX_ARMED", 1_000_000)
                        .orElse((int) Math.min(50_000, Runtime.getRuntime().maxMemory() / BYTES_PER_ARMED_SEND)));
    }

    @Override
    public void close() {
        if (statusPublisher != null) {
            statusPublisher.stop();
        }
        byChannel.values().forEach(Provider::close);
    }

    private void add(Channel channel, Provider provider) {
        byChannel.put(channel, new MonitoredProvider(channel, provider, clock));
    }

    private boolean hasBounced(ReminderKey key) {
        return bouncedAddresses != null
                && bouncedAddresses.contains(key.contract().tenantId(), key.address());
    }
}
