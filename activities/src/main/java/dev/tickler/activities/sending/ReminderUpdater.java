package dev.tickler.activities.sending;

import dev.tickler.activities.WorkerMetrics;
import dev.tickler.domain.reminder.ClaimConditions;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.store.Ledger;
import dev.tickler.store.ReminderChange;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.BiFunction;
import org.springframework.stereotype.Component;

/** Applies a rule to one reminder in the ledger, and counts the change in the metrics. */
@Component
final class ReminderUpdater {
    private final Ledger ledger;
    private final WorkerMetrics metrics;
    private final InstantSource clock;

    ReminderUpdater(Ledger ledger, WorkerMetrics metrics, InstantSource clock) {
        this.ledger = ledger;
        this.metrics = metrics;
        this.clock = clock;
    }

    /** The rule is given the stored reminder and the time. Returns the reminder as it is committed. */
    Reminder update(Reminder reminder, BiFunction<Reminder, Instant, Reminder> rule) {
        ReminderChange change = ledger.update(reminder.id(), current -> rule.apply(current, clock.instant()))
                .orElseThrow();
        metrics.changed(change);
        return change.after();
    }

    ReminderChange claim(Reminder reminder, BiFunction<Reminder, ClaimConditions, Reminder> rule) {
        ReminderChange change = ledger.claim(reminder.id(), rule).orElseThrow();
        if (!change.entered(ReminderState.SENDING)) {
            metrics.changed(change);
        }
        return change;
    }
}
