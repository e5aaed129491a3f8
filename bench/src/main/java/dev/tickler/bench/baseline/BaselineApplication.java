package dev.tickler.bench.baseline;

import dev.tickler.cli.run.ResourceScope;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.config.Settings;
import io.temporal.failure.ApplicationFailure;

/** The worker process of a baseline. */
public final class BaselineApplication {
    public enum Design {
        PLAIN_TEMPORAL,
        TEXTBOOK_TEMPORAL,
        QUEUE,
        DB_SCHEDULER
    }

    private BaselineApplication() {}

    /** The only argument is the name of a {@link Design}. */
    public static void main(String[] arguments) {
        ApplicationLauncher.useOwnLogging();
        Settings settings = Settings.fromEnvironment();
        BaselineSender sender = new BaselineSender(settings);
        PauseSwitch pauseSwitch = new PauseSwitch();
        pauseSwitch.listen(settings);
        switch (Design.valueOf(arguments[0])) {
            case PLAIN_TEMPORAL ->
                TimerThenActivity.startWorker(settings, reminder -> sender.sendOrThrow(BaselineSender.parse(reminder)));
            case TEXTBOOK_TEMPORAL -> {
                SimpleLedger ledger = new SimpleLedger(settings);
                TimerThenActivity.startWorker(settings, id -> {
                    pauseSwitch.awaitResume();
                    if (ledger.claimAndSend(id, sender) == SimpleLedger.Result.RETRY) {
                        throw ApplicationFailure.newFailureWithCauseAndDelay(
                                "Not sent", "retry", null, SimpleLedger.RETRY_DELAY);
                    }
                });
            }
            case QUEUE -> new QueueDesign(settings, sender, pauseSwitch).start();
            case DB_SCHEDULER -> DbSchedulerDesign.startWorker(settings, sender, pauseSwitch);
        }
        System.out.println("The baseline is up.");
        new ResourceScope().awaitSignal();
    }
}
