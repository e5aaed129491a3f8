package dev.tickler.cli.mirror;

import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.platform.DatabaseFactory;
import dev.tickler.platform.config.DatabaseProperties;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.sqs.SqsProperties;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.platform.temporal.TemporalConnection;
import dev.tickler.platform.temporal.TemporalProperties;
import dev.tickler.store.DeadLetterRepository;
import dev.tickler.store.ReminderRepository;
import dev.tickler.store.StoreConfiguration;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import io.grpc.StatusRuntimeException;
import io.temporal.api.workflowservice.v1.GetSystemInfoRequest;
import java.time.InstantSource;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import software.amazon.awssdk.core.exception.SdkException;

/** Connects to the queue, the database and Temporal that the settings name, and runs a comparison. */
final class MirrorComparerFactory {
    private MirrorComparerFactory() {}

    static MirrorComparison compare(Settings settings, boolean repair) {
        try (SqsQueue queue = settings.bind(SqsProperties.class)
                        .openDeadLetterQueue()
                        .orElseThrow(
                                () -> new CommandFailedException(
                                        "TICKLER_SQS_DLQ_URL is not set. Set it as for a worker, or name the folder of a running `tickler up` with --data."));
                var store = StoreConfiguration.open(
                        DatabaseFactory.toRead(settings.bind(DatabaseProperties.class)), InstantSource.system())) {
            return new MirrorComparer(
                            store.getBean(DeadLetterRepository.class),
                            store.getBean(ReminderRepository.class),
                            queue,
                            runningWorkflows(new TemporalConnection(settings.bind(TemporalProperties.class))))
                    .compare(repair);
        } catch (SdkException e) {
            throw new CommandFailedException("The queue in TICKLER_SQS_DLQ_URL cannot be used: " + e.getMessage());
        } catch (DataAccessException e) {
            throw new CommandFailedException(
                    "The dead letters in TICKLER_DB_URL cannot be read. `tickler doctor` says more.");
        }
    }

    /** Null if Temporal does not answer, which need not stop a comparison. */
    private static @Nullable Set<String> runningWorkflows(TemporalConnection connection) {
        try {
            return connection.ask(temporal -> {
                // Listing retries for a minute, so first make a call that fails at once if Temporal is down.
                temporal.service().getSystemInfo(GetSystemInfoRequest.getDefaultInstance());
                return temporal.running(DeadLetterWorkflow.TYPE);
            });
        } catch (StatusRuntimeException e) {
            return null;
        }
    }
}
