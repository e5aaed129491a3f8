package dev.tickler.cli.mirror;

import dev.tickler.cli.output.Failure;
import dev.tickler.platform.Databases;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.platform.temporal.Cluster;
import dev.tickler.store.Store;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import io.grpc.StatusRuntimeException;
import io.temporal.api.workflowservice.v1.GetSystemInfoRequest;
import java.time.InstantSource;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import software.amazon.awssdk.core.exception.SdkException;

/** Opens the three sides of a comparison as the settings name them. */
final class Mirror {
    private Mirror() {}

    static Comparison compare(Settings settings, boolean repair) {
        try (SqsQueue queue = SqsQueue.named("TICKLER_SQS_DLQ_URL", settings)
                        .orElseThrow(
                                () -> new Failure(
                                        "TICKLER_SQS_DLQ_URL is not set. Set it as for a worker, or name the folder of a running `tickler up` with --data."));
                Store store = new Store(Databases.toRead(settings), InstantSource.system())) {
            return new Comparer(store, queue, runningWorkflows(new Cluster(settings))).compare(repair);
        } catch (SdkException e) {
            throw new Failure("The queue in TICKLER_SQS_DLQ_URL cannot be used: " + e.getMessage());
        } catch (DataAccessException e) {
            throw new Failure("The dead letters in TICKLER_DB_URL cannot be read. `tickler doctor` says more.");
        }
    }

    /** Null if Temporal does not answer, which need not stop a comparison. */
    private static @Nullable Set<String> runningWorkflows(Cluster cluster) {
        try {
            return cluster.ask(temporal -> {
                // Listing retries for a minute, so a question that does not comes first.
                temporal.service().getSystemInfo(GetSystemInfoRequest.getDefaultInstance());
                return temporal.running(DeadLetterWorkflow.TYPE);
            });
        } catch (StatusRuntimeException e) {
            return null;
        }
    }
}
