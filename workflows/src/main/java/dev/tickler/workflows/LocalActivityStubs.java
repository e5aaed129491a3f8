package dev.tickler.workflows;

import io.temporal.activity.LocalActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Workflow;
import java.time.Duration;

/** Makes stubs for the activities that use only the store. They are quick and safe to repeat, so they run locally. */
public final class LocalActivityStubs {
    private LocalActivityStubs() {}

    public static <T> T stub(Class<T> activities, String summary) {
        return Workflow.newLocalActivityStub(
                activities,
                LocalActivityOptions.newBuilder()
                        .setStartToCloseTimeout(Duration.ofMinutes(1))
                        .setRetryOptions(RetryOptions.newBuilder()
                                .setMaximumInterval(Duration.ofSeconds(30))
                                // Given no limit at all, the SDK does not retry a local activity even once.
                                .setMaximumAttempts(Integer.MAX_VALUE)
                                .build())
                        .setLocalRetryThreshold(Duration.ofSeconds(3))
                        .setSummary(summary)
                        .build());
    }
}
