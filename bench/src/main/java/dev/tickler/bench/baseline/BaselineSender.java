package dev.tickler.bench.baseline;

import dev.tickler.activities.ProviderAccounts;
import dev.tickler.activities.ProviderRegistry;
import dev.tickler.activities.SendingProperties;
import dev.tickler.activities.provider.Provider;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.calendar.ScheduleOverrides;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.domain.reminder.ReminderPlan;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.MessageComposer;
import dev.tickler.platform.config.Settings;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Semaphore;

/** Composes and sends a baseline's messages with Tickler's own composer and provider adapters. */
public final class BaselineSender {
    private final MessageComposer composer;
    private final ProviderRegistry providers;
    private final int concurrency;
    private final Semaphore permits;

    public BaselineSender(Settings settings) {
        composer = new MessageComposer(Tenants.UNCONFIGURED);
        providers = new ProviderRegistry(ProviderAccounts.from(settings), Tenants.UNCONFIGURED, InstantSource.system());
        concurrency = settings.bind(SendingProperties.class).providerConcurrency();
        permits = new Semaphore(concurrency);
    }

    public static String format(ScheduledReminder reminder) {
        return ApiClient.JSON.writeValueAsString(reminder);
    }

    static ScheduledReminder parse(String json) {
        return ApiClient.JSON.readValue(json, ScheduledReminder.class);
    }

    int concurrency() {
        return concurrency;
    }

    /** Sends a reminder that has exactly one channel. */
    public Outcome send(ScheduledReminder reminder) {
        Channel channel = reminder.channels().iterator().next();
        Instant now = Instant.now();
        ContractTerms terms = new ContractTerms(
                reminder.name(),
                reminder.renewalDate(),
                30,
                null,
                ZoneOffset.ofHours(12 - now.atZone(ZoneOffset.UTC).getHour()),
                Locale.ENGLISH,
                new Money(new BigDecimal("12000.00"), Currency.getInstance("USD")),
                List.of(new Recipient("Billing", reminder.address(Channel.EMAIL), null, false)),
                null,
                ScheduleOverrides.following(null),
                Policy.DEFAULT,
                Map.of());
        ReminderKey key = new ReminderKey(
                new ContractKey(SampleEvent.TENANT, reminder.contractId()),
                reminder.renewalDate(),
                "30d",
                channel,
                reminder.address(channel));
        Reminder planned = Reminder.planned(
                key, new ReminderPlan("event", terms.renewals().on(reminder.renewalDate()), now, now, null, null));
        Provider.Call call = providers.of(channel).prepare(planned, composer.compose(terms, planned, now), false, now);
        permits.acquireUninterruptibly();
        try {
            return call.make(Instant.now());
        } finally {
            permits.release();
        }
    }

    /** Throws on anything but success, so that the call is retried. This is what most code does. */
    void sendOrThrow(ScheduledReminder reminder) {
        Outcome outcome = send(reminder);
        if (!(outcome instanceof Outcome.Accepted)) {
            throw new IllegalStateException(outcome.answer());
        }
    }
}
