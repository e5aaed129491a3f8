package dev.tickler.platform;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.LinkSigner;
import dev.tickler.messages.MessageComposer;
import dev.tickler.messages.Secrets;
import dev.tickler.platform.config.DatabaseProperties;
import dev.tickler.platform.config.SettingsBindHandler;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.platform.providers.TwilioProperties;
import dev.tickler.platform.temporal.TemporalConnection;
import dev.tickler.platform.temporal.TemporalProperties;
import dev.tickler.store.Database;
import dev.tickler.store.InstallationRepository;
import dev.tickler.store.StoreConfiguration;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import io.temporal.spring.boot.TemporalOptionsCustomizer;
import java.time.Clock;
import java.time.InstantSource;
import java.time.ZoneOffset;
import org.springframework.boot.context.properties.ConfigurationPropertiesBindHandlerAdvisor;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** Beans shared by the worker and the starter. Temporal's client comes from its own Spring Boot starter. */
@Configuration(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@Import(StoreConfiguration.class)
public class PlatformConfiguration {
    @Bean
    static ConfigurationPropertiesBindHandlerAdvisor settingsBindHandler() {
        return SettingsBindHandler::new;
    }

    /** The store keeps times in milliseconds and identifies an attempt by its time, so the clock must not be finer. */
    @Bean
    InstantSource clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }

    @Bean
    Database database(DatabaseProperties database, TicklerProperties tickler) {
        return DatabaseFactory.forApplication(database, tickler.simulated());
    }

    @Bean
    HealthIndicator databaseHealthIndicator(Database database, InstantSource clock) {
        return () -> (database.isWritable(clock.instant()) ? Health.up() : Health.down()).build();
    }

    @Bean
    ConfigFile configFile(TicklerProperties tickler) {
        return tickler.readConfigFile();
    }

    @Bean
    Tenants tenants(ConfigFile configFile) {
        return configFile.tenants();
    }

    /** The secret is kept in the database, so that every starter can check the links that any worker has signed. */
    @Bean
    LinkSigner linkSigner(TicklerProperties tickler, InstallationRepository installation) {
        return new LinkSigner(tickler.publicUrl(), installation.getOrCreate("link-secret", Secrets.random()));
    }

    @Bean
    MessageComposer messageComposer(ConfigFile configFile, LinkSigner links, TwilioProperties twilio) {
        return new MessageComposer(configFile, links, requireNonNullElse(twilio.from(), ""));
    }

    @Bean
    TemporalOptionsCustomizer<WorkflowServiceStubsOptions.Builder> temporalConnection(TemporalProperties temporal) {
        return new TemporalConnection(temporal)::applyTo;
    }
}
