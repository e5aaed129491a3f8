package dev.tickler.activities.sending;

import dev.tickler.activities.WorkerMetrics;
import dev.tickler.domain.reminder.LookupResult;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.messages.MessageComposer;
import dev.tickler.store.ReminderChange;
import dev.tickler.store.Store;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.BiFunction;

/** What the deliveries of both channels work with. */
public record Workshop(
        Store store, MessageComposer composer, SendingRules rules, WorkerMetrics metrics, InstantSource clock) {
    Reminder update(Reminder reminder, BiFunction<Reminder, Instant, Reminder> rule) {
        ReminderChange change = store.ledger()
                .update(reminder.id(), current -> rule.apply(current, clock.instant()))
                .orElseThrow();
        metrics.changed(change);
        return change.after();
    }

    Reminder settle(Reminder unknown, LookupResult lookup) {
        Instant claimedAt = unknown.attempts().getLast().startedAt();
        return update(unknown, (current, now) -> rules.unknownOutcomeRules().resolve(current, claimedAt, lookup, now));
    }
}
