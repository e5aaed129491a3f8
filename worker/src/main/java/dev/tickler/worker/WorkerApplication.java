package dev.tickler.worker;

import dev.tickler.activities.ActivitiesConfiguration;
import dev.tickler.activities.planning.SendLeadTime;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.PlatformConfiguration;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.PropertySource;

/** The application that runs the workflows and activities. Only it holds the credentials to send. */
@SpringBootApplication(proxyBeanMethods = false)
@Import({PlatformConfiguration.class, ActivitiesConfiguration.class})
@PropertySource("classpath:worker.properties")
public class WorkerApplication {
    public static void main(String[] arguments) {
        ApplicationLauncher.runAsProcess(WorkerApplication.class, context -> "The worker is up.");
    }

    @Bean
    SendLeadTime sendLeadTime() {
        return SendLeadTime.DEFAULT;
    }
}
