package dev.tickler.boot;

import dev.tickler.input.BadSetting;
import dev.tickler.input.ConfigFile;
import dev.tickler.input.Settings;
import dev.tickler.input.Tenants;
import dev.tickler.messages.Composer;
import dev.tickler.messages.Links;
import dev.tickler.store.Database;
import dev.tickler.store.Store;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import io.temporal.spring.boot.TemporalOptionsCustomizer;
import java.time.Clock;
import java.time.Duration;
import java.time.InstantSource;
import java.time.ZoneOffset;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.NestedExceptionUtils;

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
        Store store = new Store(database(settings), clock);
        String mode = settings.flag("TICKLER_SIMULATED") ? "simulated" : "live";
        String stored = store.installation().settle("mode", mode);
        if (!stored.equals(mode)) {
            store.close();
            throw new BadSetting(
                    ("This data is from %s use, and Tickler is now set up for %s use. Simulated sends must never count as real ones, "
                                    + "so choose another data folder or database.")
                            .formatted(stored, mode));
        }
        return store;
    }

    @Bean
    ConfigFile configuration(Settings settings) {
        return ConfigFile.from(settings);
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
                store.installation().settle("link-secret", Links.newSecret()));
    }

    @Bean
    Composer composer(ConfigFile configuration, Links links) {
        return new Composer(configuration, links);
    }

    @Bean
    MetricsServer metricsServer(Settings settings, PrometheusMeterRegistry registry) {
        return new MetricsServer(settings, registry);
    }

    /** Notices within a second that Temporal is back. */
    @Bean
    TemporalOptionsCustomizer<WorkflowServiceStubsOptions.Builder> quickReconnect() {
        return options -> options.setConnectionBackoffResetFrequency(Duration.ofSeconds(1));
    }

    private static Database database(Settings settings) {
        String url =
                settings.required("TICKLER_DB_URL", "the database, such as jdbc:postgresql://db/tickler?user=tickler");
        if (!url.startsWith("jdbc:postgresql:") && !url.startsWith("jdbc:sqlite:")) {
            throw new BadSetting("TICKLER_DB_URL must begin with jdbc:postgresql: or jdbc:sqlite:");
        }
        try {
            return Database.open(url);
        } catch (RuntimeException e) {
            String why = String.valueOf(
                            NestedExceptionUtils.getMostSpecificCause(e).getMessage())
                    .replace(url, "its URL");
            throw new BadSetting("The database in TICKLER_DB_URL cannot be opened: " + why);
        }
    }
}
