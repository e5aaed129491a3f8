package dev.tickler.simulator;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/** Delays, loses and repeats the receipts of both providers. */
final class ReceiptScheduler {
    interface Receipt {
        void send() throws InterruptedException;
    }

    private record Due(Instant at, Receipt receipt) {}

    private final FaultScript script;
    private final BackgroundTasks background;

    ReceiptScheduler(FaultScript script, BackgroundTasks background) {
        this.script = script;
        this.background = background;
    }

    /** One thread sends all the receipts of a message, so that only lag can change their order. */
    void schedule(List<Receipt> receipts) {
        Instant now = Instant.now();
        List<Due> plan = receipts.stream()
                .flatMap(receipt -> script.receiptDelays().stream().map(delay -> new Due(now.plus(delay), receipt)))
                .sorted(Comparator.comparing(Due::at))
                .toList();
        if (!plan.isEmpty()) {
            background.run(() -> {
                for (Due due : plan) {
                    Thread.sleep(Duration.between(Instant.now(), due.at()));
                    due.receipt().send();
                }
            });
        }
    }
}
