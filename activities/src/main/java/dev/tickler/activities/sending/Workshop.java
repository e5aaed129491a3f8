package dev.tickler.activities.sending;

import dev.tickler.activities.Meters;
import dev.tickler.domain.reminder.Finding;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Sending;
import dev.tickler.messages.Composer;
import dev.tickler.store.Change;
import dev.tickler.store.Store;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.BiFunction;

/** What the deliveries of both channels work with. */
public record Workshop(Store store, Composer composer, Sending rules, Meters meters, InstantSource clock) {
    Reminder update(Reminder reminder, BiFunction<Reminder, Instant, Reminder> rule) {
        Change change = store.ledger()
                .update(reminder.id(), current -> rule.apply(current, clock.instant()))
                .orElseThrow();
        meters.changed(change);
        return change.after();
    }

    Reminder settle(Reminder unknown, Finding finding) {
        Instant claimedAt = unknown.attempts().getLast().startedAt();
        return update(unknown, (current, now) -> rules.settling().settle(current, claimedAt, finding, now));
    }
}
