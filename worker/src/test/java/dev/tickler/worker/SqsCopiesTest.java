package dev.tickler.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.workflows.SearchAttributeKeys;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.deadletter.DeadLetterStatus;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import dev.tickler.workflows.deadletter.DeadLetterWorkflowImpl;
import dev.tickler.workflows.deadletter.MirrorActivities;
import io.temporal.activity.DynamicActivity;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.Worker;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The dead-letter workflow alone, with time skipped. No SQS emulator can skip time, so a list stands for the queue. */
@Timeout(120)
class SqsCopiesTest {
    private static final Instant START = Instant.parse("2027-01-02T12:00:00Z");

    @AutoClose
    private final TestWorkflowEnvironment temporal = TestWorkflowEnvironment.newInstance(
            TestEnvironmentOptions.newBuilder().setInitialTime(START).build());

    private final List<Long> copiedOnDay = new CopyOnWriteArrayList<>();
    private volatile Duration refreshAge = Duration.ofDays(12);
    private volatile Instant failedAt = START;
    private WorkflowStub workflow;

    @BeforeEach
    void start() {
        temporal.registerSearchAttribute(
                SearchAttributeKeys.REASON.getName(), SearchAttributeKeys.REASON.getValueType());
        Worker worker = temporal.newWorker(TaskQueues.WORKFLOWS);
        worker.registerWorkflowImplementationTypes(DeadLetterWorkflowImpl.class);
        // Whichever dead-letter activity is called, the dead letter is as this test says.
        worker.registerActivitiesImplementations(
                (DynamicActivity) arguments -> new DeadLetterStatus("A dead letter", "rejected", failedAt, null));
        temporal.newWorker(TaskQueues.SQS).registerActivitiesImplementations(new ListedCopies());
        temporal.start();
        workflow = temporal.getWorkflowClient()
                .newUntypedWorkflowStub(
                        DeadLetterWorkflow.TYPE,
                        WorkflowOptions.newBuilder()
                                .setWorkflowId("dead-letter/a")
                                .setTaskQueue(TaskQueues.WORKFLOWS)
                                .build());
        workflow.start("a");
    }

    @Test
    void refreshesTheCopyUntilTheDeadLetterIsClosed() {
        temporal.sleep(Duration.ofDays(30));
        failedAt = null;
        workflow.signal("changed");
        temporal.sleep(Duration.ofDays(30));

        assertThat(copiedOnDay).containsExactly(0L, 12L, 24L);
    }

    @Test
    void followsARetentionThatIsLowered() {
        temporal.sleep(Duration.ofHours(36));
        refreshAge = Duration.ofDays(3);
        temporal.sleep(Duration.ofDays(6));

        assertThat(copiedOnDay).containsExactly(0L, 3L, 6L);
    }

    @Test
    void copiesEachFailureOnceToAQueueWithNoRetention() {
        refreshAge = null;
        temporal.sleep(Duration.ofHours(20 * 24 + 1));
        failedAt = START.plus(Duration.ofDays(20));
        workflow.signal("changed");
        temporal.sleep(Duration.ofDays(20));

        assertThat(copiedOnDay).containsExactly(0L, 20L);
    }

    @Test
    void keepsItsRefreshTimesAcrossContinueAsNew() {
        String firstRun = workflow.getExecution().getRunId();

        temporal.sleep(Duration.ofDays(490));

        assertThat(temporal.getWorkflowClient()
                        .newUntypedWorkflowStub("dead-letter/a")
                        .describe()
                        .getExecution()
                        .getRunId())
                .isNotEqualTo(firstRun);
        assertThat(copiedOnDay)
                .isEqualTo(
                        LongStream.rangeClosed(0, 40).map(n -> 12 * n).boxed().toList());
    }

    private final class ListedCopies implements MirrorActivities {
        @Override
        public String copyToSqs(String reminderId, boolean renewal) {
            copiedOnDay.add(Duration.between(START, Instant.ofEpochMilli(temporal.currentTimeMillis()))
                    .toDays());
            return "Copied";
        }

        @Override
        public Duration readRefreshAge() {
            return refreshAge;
        }
    }
}
