package dev.tickler.bench.baseline;

import dev.tickler.cli.run.ResourceScope;
import dev.tickler.platform.config.Settings;
import picocli.CommandLine;

/** The worker process of a baseline. */
@CommandLine.Command(name = "baseline", hidden = true)
public final class BaselineCommand implements Runnable {
    public enum Design {
        PLAIN_TEMPORAL,
        TEXTBOOK_TEMPORAL,
        QUEUE,
        DB_SCHEDULER
    }

    @CommandLine.Parameters
    private Design design = Design.PLAIN_TEMPORAL;

    @Override
    public void run() {
        Settings settings = Settings.fromEnvironment();
        BaselineSender sender = new BaselineSender(settings);
        switch (design) {
            case PLAIN_TEMPORAL ->
                TimerThenActivity.work(settings, job -> sender.sendOrThrow(BaselineSender.parse(job)));
            case TEXTBOOK_TEMPORAL -> {
                SimpleLedger ledger = new SimpleLedger(settings);
                TimerThenActivity.work(settings, id -> ledger.claimAndSend(id, sender));
            }
            case QUEUE -> new QueueDesign(settings, sender).start();
            case DB_SCHEDULER -> DbSchedulerDesign.work(settings, sender);
        }
        System.out.println("The baseline is up.");
        new ResourceScope().awaitSignal();
    }
}
