package dev.tickler.starter;

import dev.tickler.intake.EventReader;
import dev.tickler.starter.policies.PoliciesInForce;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/** The role that faces the outside: it takes in events and receipts, tells Temporal, and answers operators. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
public class StarterRole {
    @Bean
    EventReader eventReader(PoliciesInForce policies) {
        return new EventReader(policies);
    }
}
