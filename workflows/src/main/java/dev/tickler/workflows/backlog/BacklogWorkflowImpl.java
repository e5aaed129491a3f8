package dev.tickler.workflows.backlog;

import dev.tickler.domain.calendar.Channel;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Async;
import io.temporal.workflow.Workflow;
import java.time.Duration;

/**
 * Starts one activity for each signal. The activities have no retries and no heartbeats, because every live worker that
 * sees a backlog signals until it is running one itself.
 */
public final class BacklogWorkflowImpl implements BacklogWorkflow {
    private static final int MAX_HISTORY_LENGTH = 150;

    /** An activity that no worker is free for is not needed. */
    private static final Duration SCHEDULE_TO_START_TIMEOUT = Duration.ofSeconds(5);

    private final BacklogActivities activities = Workflow.newActivityStub(
            BacklogActivities.class,
            ActivityOptions.newBuilder()
                    .setScheduleToStartTimeout(SCHEDULE_TO_START_TIMEOUT)
                    .setStartToCloseTimeout(BacklogActivities.MAX_DURATION.plusMinutes(5))
                    .setRetryOptions(
                            RetryOptions.newBuilder().setMaximumAttempts(1).build())
                    .setSummary("Send what is due, straight from the ledger")
                    .build());

    private int requested;
    private int running;

    @Override
    public void run(Channel channel) {
        requested = Math.max(requested, 1);
        while (requested > 0) {
            if (Workflow.getInfo().getHistoryLength() > MAX_HISTORY_LENGTH) {
                // The running activities go on. Only their results are lost.
                Workflow.continueAsNew(channel);
            }
            requested--;
            running++;
            Async.function(activities::sendBacklog, channel).handle((sent, failure) -> running--);
            Workflow.await(() -> requested > 0 || running == 0);
        }
    }

    @Override
    public void wake() {
        requested++;
    }
}
