package dev.tickler.activities;

import dev.tickler.domain.reminder.SendingRules;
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
    SendingRules sendingRules(SendingProperties sending) {
        return sending.rules();
    }
}
