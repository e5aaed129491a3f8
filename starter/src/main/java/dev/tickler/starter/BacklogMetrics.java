package dev.tickler.starter;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.store.Backlog;
import dev.tickler.store.Outbox;
import dev.tickler.store.PauseRepository;
import dev.tickler.store.ReminderStats;
import dev.tickler.store.RenewalQuery;
import dev.tickler.store.RenewalRepository;
import dev.tickler.store.StripeSubscriptionRepository;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.TimeGauge;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Gauges of what is waiting. They are read from the database at each scrape, so they work with every worker down. */
@Component
class BacklogMetrics {
    private final MeterRegistry registry;
    private final InstantSource clock;

    BacklogMetrics(
            ReminderStats stats,
            RenewalRepository renewalRepository,
            Outbox outbox,
            StripeSubscriptionRepository stripeSubscriptions,
            PauseRepository pauses,
            MeterRegistry registry,
            InstantSource clock) {
        this.registry = registry;
        this.clock = clock;
        for (Channel channel : Channel.values()) {
            Tags tags = Tags.of("channel", channel.toString());
            watch("tickler.reminders.overdue", tags, () -> stats.overdue(channel, clock.instant()));
            watch("tickler.reminders.unknown", tags, () -> stats.unknown(channel));
        }
        for (UncoveredReason reason : UncoveredReason.values()) {
            for (Coverage coverage : List.of(Coverage.UNCOVERED, Coverage.MISSED)) {
                RenewalQuery renewals = renewalRepository.matching(
                        RenewalQuery.Filter.withCoverage(ContractKey.EVERY_TENANT, coverage, reason));
                Gauge.builder("tickler.renewals." + coverage, renewals::count)
                        .tag("reason", reason.toString())
                        .register(registry);
            }
        }
        watch("tickler.dead.letters.open", Tags.empty(), () -> stats.deadLetters(ContractKey.EVERY_TENANT));
        watch("tickler.outbox.waiting", Tags.empty(), outbox::backlog);
        watch("tickler.stripe.waiting", Tags.empty(), stripeSubscriptions::backlog);
        Gauge.builder("tickler.pauses", () -> pauses.all().size()).register(registry);
    }

    private void watch(String name, Tags tags, Supplier<Backlog> backlog) {
        Gauge.builder(name, () -> backlog.get().count()).tags(tags).register(registry);
        TimeGauge.builder(name + ".age", () -> ageOf(backlog.get()).toMillis(), TimeUnit.MILLISECONDS)
                .tags(tags)
                .register(registry);
    }

    private Duration ageOf(Backlog backlog) {
        return backlog.oldest() == null ? Duration.ZERO : Duration.between(backlog.oldest(), clock.instant());
    }
}
