package dev.tickler.starter.receipts;

import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.store.Change;
import dev.tickler.store.Store;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Applies what the providers report to the ledger. A key that is not in it is someone else's, and is passed over. */
@Component
class Receipts {
    record Report(ReminderId reminder, Receipt receipt) {}

    private final Store store;
    private final MeterRegistry meters;
    private final InstantSource clock;

    Receipts(Store store, MeterRegistry meters, InstantSource clock) {
        this.store = store;
        this.meters = meters;
        this.clock = clock;
    }

    void apply(List<Report> reports) {
        store
                .ledger()
                .updateAll(
                        reports,
                        Report::reminder,
                        (report, reminder) -> report.receipt().applyTo(reminder, clock.instant()))
                .stream()
                .flatMap(Optional::stream)
                .filter(Change::happened)
                .map(Change::after)
                .forEach(reminder -> meters.counter(
                                "tickler.receipts",
                                "channel",
                                reminder.slot().channel().toString(),
                                "state",
                                reminder.state().toString())
                        .increment());
    }
}
