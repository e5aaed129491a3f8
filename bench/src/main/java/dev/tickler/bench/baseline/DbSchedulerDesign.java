package dev.tickler.bench.baseline;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.SchedulableInstance;
import com.github.kagkarlsson.scheduler.task.TaskDescriptor;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.platform.config.Settings;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;

/** One db-scheduler task for each reminder, with lock-and-fetch polling every 200 ms. */
public final class DbSchedulerDesign {
    private static final TaskDescriptor<Void> REMIND = TaskDescriptor.of("remind");

    private DbSchedulerDesign() {}

    public static void createTable(SimpleLedger ledger) {
        ledger.jdbc().execute("""
                CREATE TABLE scheduled_tasks (
                    task_name TEXT NOT NULL, task_instance TEXT NOT NULL, task_data BYTEA,
                    execution_time TIMESTAMPTZ NOT NULL, picked BOOLEAN NOT NULL, picked_by TEXT,
                    last_success TIMESTAMPTZ, last_failure TIMESTAMPTZ, consecutive_failures INT,
                    last_heartbeat TIMESTAMPTZ, version BIGINT NOT NULL, priority SMALLINT,
                    PRIMARY KEY (task_name, task_instance));
                CREATE INDEX ON scheduled_tasks (execution_time);
                CREATE INDEX ON scheduled_tasks (last_heartbeat)""");
    }

    public static void schedule(SimpleLedger ledger, List<ScheduledReminder> reminders) {
        SchedulerClient.Builder.create(ledger.dataSource())
                .build()
                .scheduleBatch(reminders.stream()
                        .<SchedulableInstance<?>>map(reminder ->
                                REMIND.instance(reminder.contractId()).scheduledTo(reminder.dueAt()))
                        .toList());
    }

    static void startWorker(Settings settings, BaselineSender sender, PauseSwitch pauseSwitch) {
        SimpleLedger ledger = new SimpleLedger(settings);
        // Use 1.5 threads for each permit, so that no permit is idle while a task waits for the database.
        int threads = sender.concurrency() * 3 / 2;
        Scheduler scheduler = Scheduler.create(
                        ledger.dataSource(),
                        Tasks.custom(REMIND)
                                .execute((task, context) -> completionOf(ledger.claimAndSend(task.getId(), sender))))
                .threads(threads)
                .executorService(
                        Executors.newFixedThreadPool(threads, Thread.ofVirtual().factory()))
                .pollingInterval(Duration.ofMillis(200))
                .pollUsingLockAndFetch(1.0, 3.0)
                .build();
        pauseSwitch.onChange(scheduler::pause, () -> {
            scheduler.resume();
            scheduler.triggerCheckForDueExecutions();
        });
        scheduler.start();
    }

    private static CompletionHandler<Void> completionOf(SimpleLedger.Result result) {
        return result == SimpleLedger.Result.RETRY
                ? (execution, operations) ->
                        operations.reschedule(execution, execution.getTimeDone().plus(SimpleLedger.RETRY_DELAY))
                : new CompletionHandler.OnCompleteRemove<>();
    }
}
