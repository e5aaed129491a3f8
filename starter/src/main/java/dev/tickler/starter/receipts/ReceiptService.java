package dev.tickler.starter.receipts;

import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.store.Ledger;
import dev.tickler.store.ReminderChange;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Applies the providers' delivery receipts to the ledger. A receipt for an unknown reminder is ignored. */
@Component
class ReceiptService {
    record Report(ReminderId reminder, Receipt receipt) {}

    private final Ledger ledger;
    private final MeterRegistry metrics;
    private final InstantSource clock;

    ReceiptService(Ledger ledger, MeterRegistry metrics, InstantSource clock) {
        this.ledger = ledger;
        this.metrics = metrics;
        this.clock = clock;
    }

    void apply(List<Report> reports) {
        ledger
                .updateAll(
                        reports,
                        Report::reminder,
                        (report, reminder) -> report.receipt().applyTo(reminder, clock.instant()))
                .stream()
                .flatMap(Optional::stream)
                .filter(ReminderChange::happened)
                .map(ReminderChange::after)
                .forEach(reminder -> metrics.counter(
                                "tickler.receipts",
                                "channel",
                                reminder.key().channel().toString(),
                                "state",
                                reminder.state().toString())
                        .increment());
    }
}
