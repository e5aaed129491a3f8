package dev.tickler.worker;

import dev.tickler.activities.ProviderRegistry;
import dev.tickler.activities.SendingProperties;
import dev.tickler.workflows.TaskQueues;
import io.temporal.spring.boot.TemporalOptionsCustomizer;
import io.temporal.spring.boot.WorkerOptionsCustomizer;
import io.temporal.worker.WorkerFactoryOptions;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Tunes the Temporal workers that the Spring Boot starter creates, one for each task queue. */
@Configuration(proxyBeanMethods = false)
class WorkerOptionsConfiguration {
    /** Extra activity slots, so that due sends never queue behind waiting ones. */
    private static final int EXTRA_SLOTS = 2000;

    private static final int MAX_SQS_CALLS = 20;
    private static final int WORKFLOW_CACHE_SIZE = 250;

    @Bean
    TemporalOptionsCustomizer<WorkerFactoryOptions.Builder> workerFactoryOptions() {
        return options -> options.setWorkerInterceptors(new LoggingInterceptor())
                .setUsingVirtualWorkflowThreads(true)
                .setWorkflowCacheSize(WORKFLOW_CACHE_SIZE);
    }

    @Bean
    WorkerOptionsCustomizer workerOptions(ProviderRegistry providers, SendingProperties sending) {
        return (options, workerName, taskQueue) -> {
            // Sticky execution is off. Histories are short and sleeps are long, so a replay costs less than a task that
            // times out while it waits for one particular worker.
            options.setUsingVirtualThreads(true).setStickyQueueScheduleToStartTimeout(Duration.ZERO);
            // Without a provider for a channel, this worker does not poll for its activities, and leaves them to
            // others.
            boolean lacksProvider = providers.channels().stream()
                    .noneMatch(channel -> taskQueue.equals(TaskQueues.of(channel))
                            || taskQueue.equals(TaskQueues.backlogOf(channel)));
            return switch (taskQueue) {
                case TaskQueues.WORKFLOWS -> options.setLocalActivityWorkerOnly(true);
                case TaskQueues.SQS -> options.setMaxConcurrentActivityExecutionSize(MAX_SQS_CALLS);
                case TaskQueues.EMAIL_BACKLOG, TaskQueues.SMS_BACKLOG ->
                    options.setLocalActivityWorkerOnly(lacksProvider).setMaxConcurrentActivityExecutionSize(1);
                default ->
                    options.setLocalActivityWorkerOnly(lacksProvider)
                            .setMaxConcurrentActivityExecutionSize(
                                    sending.maxWaitingSends() + sending.providerConcurrency() + EXTRA_SLOTS);
            };
        };
    }
}
