package dev.tickler.worker;

import dev.tickler.activities.WorkerMetrics;
import dev.tickler.activities.planning.SendLeadTime;
import dev.tickler.activities.sending.Workshop;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.domain.reminder.UnknownOutcomeRules;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.LinkSigner;
import dev.tickler.messages.MessageComposer;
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
    Workshop workshop(
            Settings settings, Store store, MessageComposer composer, MeterRegistry registry, InstantSource clock) {
        UnknownOutcomeRules unknownOutcomeRules =
                new UnknownOutcomeRules(settings.duration("TICKLER_SETTLE_TIME").orElse(Duration.ofMinutes(5)));
        return new Workshop(
                store,
                composer,
                new SendingRules(ProviderAccounts.timeout(settings), unknownOutcomeRules),
                new WorkerMetrics(registry, clock),
                clock);
    }

    @Bean
    HeartbeatJob heartbeatLoop(Store store, Settings settings) {
        return new HeartbeatJob(store.heartbeat(), ProviderAccounts.channelsIn(settings));
    }

    @Bean
    WorkerLifecycle shift(
            Settings settings, WorkflowClient client, Workshop workshop, Providers providers, LinkSigner links) {
        WorkerFactory factory = WorkerFactory.newInstance(
                client,
                WorkerFactoryOptions.newBuilder()
                        .setWorkerInterceptors(new LoggingInterceptor())
                        .setUsingVirtualWorkflowThreads(true)
                        .setWorkflowCacheSize(250)
                        .build());
        WorkerRegistrar crew = new WorkerRegistrar(
                workshop,
                providers,
                SqsQueue.named("TICKLER_SQS_DLQ_URL", settings).orElse(null),
                SendLeadTime.DEFAULT);
        crew.register(factory::newWorker);
        RestoreDetector restoreDetector = new RestoreDetector(
                workshop.store().heartbeat(), new DatabaseMarkClient(client, links.installationId()));
        return new WorkerLifecycle(factory, crew, restoreDetector, workshop.rules());
    }
}
