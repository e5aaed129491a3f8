package dev.tickler.platform;

import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.LinkSigner;
import dev.tickler.messages.MessageComposer;
import dev.tickler.messages.Secrets;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.temporal.TemporalConnection;
import dev.tickler.store.Store;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import io.temporal.spring.boot.TemporalOptionsCustomizer;
import java.time.Clock;
import java.time.InstantSource;
import java.time.ZoneOffset;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** What every role stands on. Temporal's client comes from its own Spring Boot starter. */
@Configuration(proxyBeanMethods = false)
@EnableAutoConfiguration
class PlatformConfiguration {
    /** The store keeps milliseconds, and an attempt is known by its time. */
    @Bean
    InstantSource clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }

    @Bean
    Store store(Settings settings, InstantSource clock) {
        return DatabaseFactory.store(settings, clock);
    }

    @Bean
    ConfigFile configuration(Settings settings) {
        return settings.configFile();
    }

    @Bean
    Tenants tenants(ConfigFile configuration) {
        return configuration.tenants();
    }

    /** The secret is in the database, so that every starter knows the links of every worker. */
    @Bean
    LinkSigner links(Settings settings, Store store) {
        return new LinkSigner(
                settings.url("TICKLER_PUBLIC_URL").orElse(null),
                store.installation().getOrCreate("link-secret", Secrets.random()));
    }

    @Bean
    MessageComposer composer(ConfigFile configuration, LinkSigner links, Settings settings) {
        return new MessageComposer(
                configuration, links, settings.text("TWILIO_FROM").orElse(""));
    }

    @Bean
    MetricsServer metricsServer(Settings settings, PrometheusMeterRegistry registry) {
        return new MetricsServer(settings, registry);
    }

    @Bean
    TemporalOptionsCustomizer<WorkflowServiceStubsOptions.Builder> connection(TemporalConnection cluster) {
        return cluster::applyTo;
    }
}
