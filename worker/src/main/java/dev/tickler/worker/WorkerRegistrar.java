package dev.tickler.worker;

import dev.tickler.activities.deadletter.DeadLetterActivitiesImpl;
import dev.tickler.activities.deadletter.MirrorActivitiesImpl;
import dev.tickler.activities.planning.PlanningActivitiesImpl;
import dev.tickler.activities.planning.SendLeadTime;
import dev.tickler.activities.provider.Provider;
import dev.tickler.activities.sending.DeliveryActivitiesImpl;
import dev.tickler.activities.sending.ReminderSender;
import dev.tickler.activities.sending.UnknownOutcomeResolver;
import dev.tickler.activities.sending.Workshop;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.store.Store;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.deadletter.DeadLetterWorkflowImpl;
import dev.tickler.workflows.renewal.RenewalWorkflowImpl;
import dev.tickler.workflows.restore.DatabaseMarkWorkflowImpl;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Which workflows and activities serve which task queue. */
final class WorkerRegistrar {

    /** Beyond the armed sends, and only for what is due, which therefore never waits behind what is not. */
    private static final int SLOTS_FOR_THE_DUE = 2000;

    private final Workshop workshop;
    private final Providers providers;
    private final @Nullable SqsQueue deadLetterQueue;
    private final SendLeadTime leadTime;
    private final List<ReminderSender> couriers = new ArrayList<>();

    WorkerRegistrar(Workshop workshop, Providers providers, @Nullable SqsQueue deadLetterQueue, SendLeadTime leadTime) {
        this.workshop = workshop;
        this.providers = providers;
        this.deadLetterQueue = deadLetterQueue;
        this.leadTime = leadTime;
    }

    void register(BiFunction<String, WorkerOptions, Worker> newWorker) {
        Store store = workshop.store();
        Worker workflows = newWorker.apply(
                TaskQueues.WORKFLOWS,
                options()
                        .setLocalActivityWorkerOnly(true)
                        // Not sticky. Histories are short and sleeps long, so a replay costs less than tasks that time
                        // out waiting for one worker.
                        .setStickyQueueScheduleToStartTimeout(Duration.ZERO)
                        .build());
        workflows.registerWorkflowImplementationTypes(
                RenewalWorkflowImpl.class, DeadLetterWorkflowImpl.class, DatabaseMarkWorkflowImpl.class);
        workflows.registerActivitiesImplementations(
                new PlanningActivitiesImpl(store, leadTime, workshop.clock()),
                new DeadLetterActivitiesImpl(store, workshop.clock()));

        // A worker takes no work for a channel that it has no provider for, and so leaves it to those that have one.
        for (Channel channel : Channel.values()) {
            providers
                    .of(channel)
                    .ifPresent(provider -> newWorker
                            .apply(
                                    TaskQueues.of(channel),
                                    options()
                                            .setMaxConcurrentActivityExecutionSize(
                                                    providers.limitsOf(channel).armed()
                                                            + providers.concurrency()
                                                            + SLOTS_FOR_THE_DUE)
                                            .build())
                            .registerActivitiesImplementations(deliveryOf(channel, provider)));
        }

        newWorker
                .apply(
                        TaskQueues.SQS,
                        options().setMaxConcurrentActivityExecutionSize(20).build())
                .registerActivitiesImplementations(
                        new MirrorActivitiesImpl(deadLetterQueue, store, workshop.metrics()));
    }

    /** Hands back the reminders that wait for their instant. Calls in flight go on to their end. */
    void stopClaiming() {
        couriers.forEach(ReminderSender::stop);
    }

    private DeliveryActivitiesImpl deliveryOf(Channel channel, Provider provider) {
        ReminderSender sender = new ReminderSender(channel, provider, providers.limitsOf(channel), workshop);
        couriers.add(sender);
        return new DeliveryActivitiesImpl(workshop, sender, new UnknownOutcomeResolver(provider.log(), workshop));
    }

    private static WorkerOptions.Builder options() {
        return WorkerOptions.newBuilder().setUsingVirtualThreads(true);
    }
}
