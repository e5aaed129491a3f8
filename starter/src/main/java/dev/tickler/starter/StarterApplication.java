package dev.tickler.starter;

import dev.tickler.intake.EventReader;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.PlatformConfiguration;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.starter.policies.PoliciesInForce;
import java.util.Objects;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.PropertySource;

/** Receives events and delivery receipts, signals workflows, and serves the API and the console. */
@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
@Import(PlatformConfiguration.class)
@PropertySource("classpath:starter.properties")
public class StarterApplication {
    public static void main(String[] arguments) {
        ApplicationLauncher.runAsProcess(
                StarterApplication.class,
                context -> "The starter is up on port "
                        + context.getBean(TicklerProperties.class).port() + ".");
    }

    /** On the API's port, anyone who can reach the API could read the metrics without a key. */
    StarterApplication(TicklerProperties tickler) {
        if (Objects.equals(tickler.metricsPort(), tickler.port())) {
            throw new InvalidSettingException("TICKLER_METRICS_PORT must differ from the API's port.");
        }
    }

    @Bean
    EventReader eventReader(PoliciesInForce policies) {
        return new EventReader(policies);
    }
}
