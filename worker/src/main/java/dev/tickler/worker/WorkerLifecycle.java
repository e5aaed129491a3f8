package dev.tickler.worker;

import dev.tickler.activities.sending.BurstMode;
import dev.tickler.activities.sending.ReminderSenders;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.messages.LinkSigner;
import dev.tickler.platform.BackgroundJob;
import dev.tickler.store.WorkerHeartbeat;
import dev.tickler.workflows.TaskQueues;
import io.temporal.worker.Worker;
import io.temporal.worker.WorkerFactory;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Starts the workers as soon as Temporal can be reached, and lets their calls finish when they stop. */
@Component
final class WorkerLifecycle extends BackgroundJob {
    private static final Duration POLL_END_DELAY = Duration.ofMillis(500);
    private static final Duration RECORD_TIMEOUT = Duration.ofSeconds(15);

    private final WorkerFactory factory;
    private final ReminderSenders senders;
    private final RestoreDetector restoreDetector;
    private final SendingRules rules;

    WorkerLifecycle(
            WorkerFactory factory,
            ReminderSenders senders,
            WorkerHeartbeat heartbeat,
            LinkSigner links,
            BurstMode burstMode,
            SendingRules rules) {
        super("start the workers on Temporal");
        this.factory = factory;
        this.senders = senders;
        this.restoreDetector = new RestoreDetector(
                heartbeat, new DatabaseMarkClient(factory.getWorkflowClient(), links.installationId()));
        this.rules = rules;
        burstMode.onChange(burst -> Stream.of(TaskQueues.WORKFLOWS, TaskQueues.EMAIL, TaskQueues.SMS, TaskQueues.SQS)
                .map(factory::getWorker)
                .forEach(burst ? Worker::suspendPolling : Worker::resumePolling));
    }

    @Override
    protected Duration round() {
        if (!restoreDetector.isRunning()) {
            restoreDetector.start();
        }
        factory.start();
        return Duration.ofDays(365);
    }

    /** An interrupted call has an unknown outcome, so a stop waits as long as a claim can last. */
    @Override
    public void stop() {
        super.stop();
        factory.shutdown();
        // Temporal must see this worker's polls end first, or it would give the waiting sends straight back to it.
        LockSupport.parkNanos(POLL_END_DELAY.toNanos());
        senders.stop();
        factory.awaitTermination(
                SendingRules.START_WINDOW
                        .plus(rules.callTimeout())
                        .plus(RECORD_TIMEOUT)
                        .toMillis(),
                TimeUnit.MILLISECONDS);
        restoreDetector.stop();
    }
}
