package dev.tickler.worker;

import dev.tickler.activities.Meters;
import dev.tickler.activities.planning.Arming;
import dev.tickler.activities.sending.Workshop;
import dev.tickler.domain.reminder.Sending;
import dev.tickler.domain.reminder.Settling;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.Composer;
import dev.tickler.messages.Links;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.store.Store;
import io.micrometer.core.instrument.MeterRegistry;
import io.temporal.client.WorkflowClient;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerFactoryOptions;
import java.time.Duration;
import java.time.InstantSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The role that runs workflows and activities. It alone holds the credentials to send. */
@Configuration(proxyBeanMethods = false)
public class WorkerRole {
    @Bean
    Providers providers(Settings settings, Tenants tenants, Store store, InstantSource clock) {
        Providers providers = new Providers(settings, tenants, clock);
        providers.connect(store);
        return providers;
    }

    @Bean
    Workshop workshop(Settings settings, Store store, Composer composer, MeterRegistry registry, InstantSource clock) {
        Settling settling =
                new Settling(settings.duration("TICKLER_SETTLE_TIME").orElse(Duration.ofMinutes(5)));
        return new Workshop(
                store, composer, new Sending(Accounts.timeout(settings), settling), new Meters(registry, clock), clock);
    }

    @Bean
    HeartbeatLoop heartbeatLoop(Store store, Settings settings) {
        return new HeartbeatLoop(store.heartbeat(), Accounts.channelsIn(settings));
    }

    @Bean
    Shift shift(Settings settings, WorkflowClient client, Workshop workshop, Providers providers, Links links) {
        WorkerFactory factory = WorkerFactory.newInstance(
                client,
                WorkerFactoryOptions.newBuilder()
                        .setWorkerInterceptors(new LogContext())
                        .setUsingVirtualWorkflowThreads(true)
                        .setWorkflowCacheSize(250)
                        .build());
        Crew crew = new Crew(
                workshop,
                providers,
                SqsQueue.named("TICKLER_SQS_DLQ_URL", settings).orElse(null),
                Arming.DEFAULT);
        crew.register(factory::newWorker);
        RestoreDetector restoreDetector =
                new RestoreDetector(workshop.store().heartbeat(), new DatabaseMarks(client, links.installationId()));
        return new Shift(factory, crew, restoreDetector, workshop.rules());
    }
}
