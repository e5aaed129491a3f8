package dev.tickler.store;

import java.time.InstantSource;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/** Makes the store's repositories and services into beans. They need a {@link Database} and a clock. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
public class StoreConfiguration {
    /** A context with only the store in it, for commands and tests. Closing it closes the database. */
    public static ConfigurableApplicationContext open(Database database, InstantSource clock) {
        var context = new AnnotationConfigApplicationContext();
        context.registerBean(Database.class, () -> database);
        context.registerBean(InstantSource.class, () -> clock);
        context.register(StoreConfiguration.class);
        context.refresh();
        return context;
    }
}
