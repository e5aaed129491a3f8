package dev.tickler.activities;

import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.intake.config.Tenants;
import dev.tickler.store.BouncedAddressQuery;
import java.time.InstantSource;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/** Makes the activities, and all that they use, into beans. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
@EnableConfigurationProperties(SendingProperties.class)
public class ActivitiesConfiguration {
    @Bean
    ProviderRegistry providerRegistry(
            ProviderAccounts accounts, Tenants tenants, BouncedAddressQuery bounced, InstantSource clock) {
        return new ProviderRegistry(
                accounts, tenants, key -> bounced.contains(key.contract().tenantId(), key.address()), clock);
    }

    @Bean
    SendingRules sendingRules(SendingProperties sending) {
        return sending.rules();
    }
}
