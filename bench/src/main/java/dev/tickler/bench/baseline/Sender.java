package dev.tickler.bench.baseline;

import dev.tickler.activities.provider.Provider;
import dev.tickler.bench.rig.Job;
import dev.tickler.cli.api.Api;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.calendar.Schedule;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Plan;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Slot;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.Composer;
import dev.tickler.platform.config.Settings;
import dev.tickler.worker.Providers;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Semaphore;

/** Writes and sends a baseline's messages with Tickler's own composer and provider adapters. */
public final class Sender {
    private final Composer composer;
    private final Providers providers;
    private final Semaphore lines;

    public Sender(Settings settings) {
        composer = new Composer(Tenants.UNCONFIGURED);
        providers = new Providers(settings, Tenants.UNCONFIGURED, InstantSource.system());
        lines = new Semaphore(providers.concurrency());
    }

    public static String format(Job job) {
        return Api.JSON.writeValueAsString(job);
    }

    static Job parse(String json) {
        return Api.JSON.readValue(json, Job.class);
    }

    int concurrency() {
        return providers.concurrency();
    }

    /** For a job with one channel. */
    public Outcome send(Job job) {
        Channel channel = job.channels().iterator().next();
        Instant now = Instant.now();
        Terms terms = new Terms(
                job.name(),
                job.renewalDate(),
                30,
                null,
                ZoneOffset.ofHours(12 - now.atZone(ZoneOffset.UTC).getHour()),
                Locale.ENGLISH,
                new Money(new BigDecimal("12000.00"), Currency.getInstance("USD")),
                List.of(new Recipient("Billing", job.address(Channel.EMAIL), null, false)),
                null,
                Schedule.following(null),
                Policy.DEFAULT,
                Map.of());
        Slot slot = new Slot(
                new ContractKey(SampleEvent.TENANT, job.contractId()),
                job.renewalDate(),
                "30d",
                channel,
                job.address(channel));
        Reminder reminder =
                Reminder.planned(slot, new Plan("event", terms.renewals().on(job.renewalDate()), now, now, null, null));
        Provider.Call call =
                providers.of(channel).orElseThrow().prepare(reminder, composer.compose(terms, reminder, now), now);
        lines.acquireUninterruptibly();
        try {
            return call.make(Instant.now());
        } finally {
            lines.release();
        }
    }

    /** As most code does it: anything but success is an error, and errors are retried. */
    void sendOrThrow(Job job) {
        Outcome outcome = send(job);
        if (!(outcome instanceof Outcome.Accepted)) {
            throw new IllegalStateException(outcome.answer());
        }
    }
}
