package dev.tickler.worker;

import dev.tickler.activities.deadletter.DeadLetterDesk;
import dev.tickler.activities.deadletter.SqsMirror;
import dev.tickler.activities.planning.Agendas;
import dev.tickler.activities.planning.Arming;
import dev.tickler.activities.provider.Provider;
import dev.tickler.activities.sending.Courier;
import dev.tickler.activities.sending.Delivery;
import dev.tickler.activities.sending.Settler;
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
final class Crew {

    /** Beyond the armed sends, and only for what is due, which therefore never waits behind what is not. */
    private static final int SLOTS_FOR_THE_DUE = 2000;

    private final Workshop workshop;
    private final Providers providers;
    private final @Nullable SqsQueue deadLetterQueue;
    private final Arming arming;
    private final List<Courier> couriers = new ArrayList<>();

    Crew(Workshop workshop, Providers providers, @Nullable SqsQueue deadLetterQueue, Arming arming) {
        this.workshop = workshop;
        this.providers = providers;
        this.deadLetterQueue = deadLetterQueue;
        this.arming = arming;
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
                new Agendas(store, arming, workshop.clock()), new DeadLetterDesk(store, workshop.clock()));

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
                .registerActivitiesImplementations(new SqsMirror(deadLetterQueue, store, workshop.meters()));
    }

    /** Hands back the reminders that wait for their instant. Calls in flight go on to their end. */
    void stopClaiming() {
        couriers.forEach(Courier::stop);
    }

    private Delivery deliveryOf(Channel channel, Provider provider) {
        Courier courier = new Courier(channel, provider, providers.limitsOf(channel), workshop);
        couriers.add(courier);
        return new Delivery(workshop, courier, new Settler(provider.log(), workshop));
    }

    private static WorkerOptions.Builder options() {
        return WorkerOptions.newBuilder().setUsingVirtualThreads(true);
    }
}
