package dev.tickler.bench.baseline;

import dev.tickler.bench.environment.BenchClients;
import dev.tickler.platform.config.Settings;
import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityOptions;
import io.temporal.api.enums.v1.WorkflowIdReusePolicy;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowExecutionAlreadyStarted;
import io.temporal.client.WorkflowOptions;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerFactoryOptions;
import io.temporal.worker.WorkerOptions;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;
import java.time.Duration;
import java.time.Instant;

/** Temporal as its tutorials use it: a workflow sleeps until the instant, then runs an activity with default retries. */
public final class TimerThenActivity {
    private static final String TASK_QUEUE = "baseline";

    @WorkflowInterface
    public interface ReminderWorkflow {
        @WorkflowMethod
        void run(String payload, Instant dueAt);
    }

    @ActivityInterface
    public interface SendActivity {
        void send(String payload);
    }

    public static final class ReminderWorkflowImpl implements ReminderWorkflow {
        private final SendActivity activity = Workflow.newActivityStub(
                SendActivity.class,
                ActivityOptions.newBuilder()
                        .setStartToCloseTimeout(Duration.ofSeconds(30))
                        .build());

        @Override
        public void run(String payload, Instant dueAt) {
            Workflow.sleep(Math.max(0, dueAt.toEpochMilli() - Workflow.currentTimeMillis()));
            activity.send(payload);
        }
    }

    private TimerThenActivity() {}

    /** Does nothing if a workflow with that id has ever been started. */
    public static void start(WorkflowClient client, String id, String payload, Instant dueAt) {
        WorkflowOptions options = WorkflowOptions.newBuilder()
                .setWorkflowId(id)
                .setTaskQueue(TASK_QUEUE)
                .setWorkflowIdReusePolicy(WorkflowIdReusePolicy.WORKFLOW_ID_REUSE_POLICY_REJECT_DUPLICATE)
                .build();
        try {
            WorkflowClient.start(client.newWorkflowStub(ReminderWorkflow.class, options)::run, payload, dueAt);
        } catch (WorkflowExecutionAlreadyStarted duplicate) {
            // This is how the design ignores a duplicate event.
        }
    }

    /** Tuned for a burst: every workflow stays cached, so that none is replayed, and there are pollers to spare. */
    static void startWorker(Settings settings, SendActivity send) {
        WorkerFactory factory = WorkerFactory.newInstance(
                BenchClients.temporal(settings.text("TEMPORAL_ADDRESS").orElseThrow()),
                WorkerFactoryOptions.newBuilder()
                        .setUsingVirtualWorkflowThreads(true)
                        .setWorkflowCacheSize(25_000)
                        .setMaxWorkflowThreadCount(50_000)
                        .build());
        Worker worker = factory.newWorker(
                TASK_QUEUE,
                WorkerOptions.newBuilder()
                        .setUsingVirtualThreads(true)
                        .setMaxConcurrentWorkflowTaskPollers(16)
                        .setMaxConcurrentActivityTaskPollers(16)
                        .setMaxConcurrentActivityExecutionSize(2000)
                        .build());
        worker.registerWorkflowImplementationTypes(ReminderWorkflowImpl.class);
        worker.registerActivitiesImplementations(send);
        factory.start();
    }
}
