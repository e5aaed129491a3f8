package dev.tickler.activities.deadletter;

import dev.tickler.domain.access.KeyNames;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Reason;
import dev.tickler.domain.reminder.Redrive;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.State;
import dev.tickler.store.Change;
import dev.tickler.store.Deed;
import dev.tickler.store.Store;
import dev.tickler.workflows.deadletter.DeadLetterActivities;
import dev.tickler.workflows.deadletter.Verdict;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out what operators decide about dead letters. */
public final class DeadLetterDesk implements DeadLetterActivities {
    private static final Logger log = LoggerFactory.getLogger(DeadLetterDesk.class);

    private final Store store;
    private final InstantSource clock;

    public DeadLetterDesk(Store store, InstantSource clock) {
        this.store = store;
        this.clock = clock;
    }

    @Override
    public Verdict readDeadLetter(String reminderId) {
        return verdictOn(store.reminders().find(new ReminderId(reminderId)));
    }

    @Override
    public Verdict redrive(String reminderId, boolean mayDuplicate, @Nullable String keyName) {
        return decide(reminderId, Decision.redrive(mayDuplicate), keyName);
    }

    @Override
    public Verdict discard(String reminderId, @Nullable String keyName) {
        return decide(reminderId, Decision.DISCARD, keyName);
    }

    private Verdict decide(String reminderId, Decision decision, @Nullable String keyName) {
        ReminderId id = new ReminderId(reminderId);
        BooleanSupplier change = () -> store.ledger()
                .updateHere(id, reminder -> decision.applyTo(reminder, clock.instant()))
                .filter(Change::happened)
                .isPresent();
        store.reminders().find(id).ifPresent(found -> {
            Deed deed = Deed.onDeadLetter(KeyNames.inSignal(keyName), decision, found);
            if (store.audit().record(deed, change)) {
                log.info("Dead letter {} closed: {} by {}", reminderId, decision, deed.actor());
            }
        });
        return readDeadLetter(reminderId);
    }

    private Verdict verdictOn(Optional<Reminder> found) {
        if (found.isEmpty()) {
            return new Verdict("No such reminder is in the store", null, null);
        }
        Reminder reminder = found.get();
        if (!reminder.is(State.DEAD_LETTERED)) {
            return new Verdict("Closed. The reminder is " + reminder.status(), null, null);
        }
        DeadLetter letter = reminder.failure();
        String signal =
                Decision.redrive(letter.reason() == Reason.OUTCOME_UNKNOWN).signal();
        String advice = Redrive.objection(reminder, false, clock.instant())
                .map(objection -> objection.words() + " ")
                .orElse("");
        String summary =
                "The %s failed as `%s` after %d attempt(s); its deadline is %s. %sSignals: `%s` sends it again, `discard` gives up on it."
                        .formatted(
                                reminder.slot().channel(),
                                letter.reason(),
                                reminder.attemptCount(),
                                reminder.plan().renewal().deadline(),
                                advice,
                                signal);
        return new Verdict(summary, letter.reason().toString(), letter.failedAt());
    }
}
