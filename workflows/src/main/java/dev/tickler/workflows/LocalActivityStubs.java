package dev.tickler.workflows;

import io.temporal.activity.LocalActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Workflow;
import java.time.Duration;

/** How workflows call activities that only touch the store: as local activities, which are quick and safe to repeat. */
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
