package dev.tickler.activities.sending;

import dev.tickler.activities.WorkerMetrics;
import dev.tickler.activities.deadletter.FirstCopySender;
import dev.tickler.domain.reminder.ClaimConditions;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.store.Ledger;
import dev.tickler.store.ReminderChange;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.BiFunction;
import org.springframework.stereotype.Component;

/** Applies a rule to one reminder in the ledger, and reports a dead letter that results. */
@Component
final class ReminderUpdater {
    private final Ledger ledger;
    private final FirstCopySender sqsCopies;
    private final WorkerMetrics metrics;
    private final InstantSource clock;

    ReminderUpdater(Ledger ledger, FirstCopySender sqsCopies, WorkerMetrics metrics, InstantSource clock) {
        this.ledger = ledger;
        this.sqsCopies = sqsCopies;
        this.metrics = metrics;
        this.clock = clock;
    }

    /** The rule is given the stored reminder and the time. Returns the reminder as it is committed. */
    Reminder update(Reminder reminder, BiFunction<Reminder, Instant, Reminder> rule) {
        return reported(ledger.update(reminder.id(), current -> rule.apply(current, clock.instant()))
                        .orElseThrow())
                .after();
    }

    ReminderChange claim(Reminder reminder, BiFunction<Reminder, ClaimConditions, Reminder> rule) {
        return reported(ledger.claim(reminder.id(), rule).orElseThrow());
    }

    private ReminderChange reported(ReminderChange change) {
        if (change.entered(ReminderState.DEAD_LETTERED)) {
            sqsCopies.sendSoon(change.after());
            metrics.deadLettered(change.after());
        }
        return change;
    }
}
