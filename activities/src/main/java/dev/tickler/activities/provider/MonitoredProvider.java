package dev.tickler.activities.provider;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.ProviderStatus;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.messages.Message;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Wraps a provider and keeps its status up to date, in memory, so that a send never waits for the database. */
public final class MonitoredProvider implements Provider {
    private final Provider delegate;
    private final ProviderStatusTracker tracker;
    private final InstantSource clock;

    public MonitoredProvider(Channel channel, Provider delegate, InstantSource clock) {
        this.delegate = delegate;
        this.tracker = new ProviderStatusTracker(channel);
        this.clock = clock;
    }

    /** Empty until calls have shown the provider to be healthy or failing. */
    public Optional<ProviderStatus> status() {
        return tracker.status(clock.instant());
    }

    @Override
    public Call prepare(Reminder reminder, Message message, boolean hasBounced, Instant at) {
        Call call = delegate.prepare(reminder, message, hasBounced, at);
        String sender = senderOf(reminder.key().contract().tenantId());
        return instant -> {
            Outcome outcome = call.make(instant);
            tracker.record(sender, outcome, clock.instant());
            return outcome;
        };
    }

    @Override
    public String accountId() {
        return delegate.accountId();
    }

    @Override
    public String senderOf(String tenantId) {
        return delegate.senderOf(tenantId);
    }

    @Override
    public MessageLog log() {
        return delegate.log();
    }

    @Override
    public void close() {
        delegate.close();
    }
}
