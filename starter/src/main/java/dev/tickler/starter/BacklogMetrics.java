package dev.tickler.starter;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.store.Backlog;
import dev.tickler.store.RenewalQuery;
import dev.tickler.store.Store;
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

/** Gauges of what is waiting. They are read from the store at each scrape, so they rise even with every worker down. */
@Component
class BacklogMetrics {
    private final MeterRegistry registry;
    private final InstantSource clock;

    BacklogMetrics(Store store, MeterRegistry registry, InstantSource clock) {
        this.registry = registry;
        this.clock = clock;
        for (Channel channel : Channel.values()) {
            Tags tags = Tags.of("channel", channel.toString());
            watch("tickler.reminders.overdue", tags, () -> store.census().overdue(channel, clock.instant()));
            watch("tickler.reminders.unknown", tags, () -> store.census().unknown(channel));
        }
        for (UncoveredReason reason : UncoveredReason.values()) {
            for (Coverage coverage : List.of(Coverage.UNCOVERED, Coverage.MISSED)) {
                RenewalQuery renewals = store.renewals()
                        .matching(RenewalQuery.Filter.withCoverage(Store.EVERY_TENANT, coverage, reason));
                Gauge.builder("tickler.renewals." + coverage, renewals::count)
                        .tag("reason", reason.toString())
                        .register(registry);
            }
        }
        watch("tickler.dead.letters.open", Tags.empty(), () -> store.census().deadLetters(Store.EVERY_TENANT));
        watch("tickler.outbox.waiting", Tags.empty(), store.outbox()::backlog);
        watch("tickler.stripe.waiting", Tags.empty(), store.stripeSubscriptions()::backlog);
        Gauge.builder("tickler.pauses", () -> store.pauses().all().size()).register(registry);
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
