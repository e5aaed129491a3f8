package dev.tickler.platform;

import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.Composer;
import dev.tickler.messages.Links;
import dev.tickler.messages.Secrets;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.temporal.Cluster;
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
class Foundation {
    /** The store keeps milliseconds, and an attempt is known by its time. */
    @Bean
    InstantSource clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }

    @Bean
    Store store(Settings settings, InstantSource clock) {
        return Databases.store(settings, clock);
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
    Links links(Settings settings, Store store) {
        return new Links(
                settings.url("TICKLER_PUBLIC_URL").orElse(null),
                store.installation().settle("link-secret", Secrets.random()));
    }

    @Bean
    Composer composer(ConfigFile configuration, Links links, Settings settings) {
        return new Composer(configuration, links, settings.text("TWILIO_FROM").orElse(""));
    }

    @Bean
    MetricsServer metricsServer(Settings settings, PrometheusMeterRegistry registry) {
        return new MetricsServer(settings, registry);
    }

    @Bean
    TemporalOptionsCustomizer<WorkflowServiceStubsOptions.Builder> connection(Cluster cluster) {
        return cluster::applyTo;
    }
}
