package dev.tickler.starter.deadletters;

import dev.tickler.domain.Codes;
import dev.tickler.domain.access.Role;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Redrive;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.State;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.operations.Declined;
import dev.tickler.starter.temporal.Workflows;
import dev.tickler.store.DeadLetters;
import dev.tickler.store.Deed;
import dev.tickler.store.Nudge;
import dev.tickler.store.Orders;
import dev.tickler.store.Store;
import io.temporal.failure.TemporalException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Redrives and discards. Each decision reaches the ledger as a signal to its workflow, as one from the Temporal UI does. */
@Component
public class Deciding {
    public enum Result {
        REQUESTED,
        /** A dry run found nothing in the way. */
        POSSIBLE,
        ALREADY_CLOSED;

        @Override
        public String toString() {
            return Codes.of(this);
        }
    }

    private final Store store;
    private final Triage triage;
    private final Workflows workflows;
    private final InstantSource clock;

    Deciding(Store store, Triage triage, Workflows workflows, InstantSource clock) {
        this.store = store;
        this.triage = triage;
        this.workflows = workflows;
        this.clock = clock;
    }

    public Result decide(Caller caller, String id, Decision decision, boolean dryRun) {
        Reminder reminder = triage.find(caller, Role.OPERATE, id);
        if (!reminder.is(State.DEAD_LETTERED)) {
            return Result.ALREADY_CLOSED;
        }
        decision.objectionFor(reminder, clock.instant()).ifPresent(objection -> {
            boolean confirmable = objection == Redrive.Objection.MAY_DUPLICATE;
            throw new Declined(
                    Declined.Why.CONFLICT,
                    objection.words() + (confirmable ? " Add ?mayDuplicate=true (--may-duplicate)." : ""));
        });
        if (dryRun) {
            return Result.POSSIBLE;
        }
        try {
            workflows.decide(Nudge.deadLetter(reminder, clock.instant()), decision, caller.name());
            return Result.REQUESTED;
        } catch (TemporalException e) {
            throw new Declined(
                    Declined.Why.UNAVAILABLE, "Temporal cannot be reached. The dead letter is kept; try again later.");
        }
    }

    /** Returns once the orders are on disk. {@link Dispatch} signals them at the pace asked for. */
    public Bulk.Tally decideAll(Caller caller, Selection selection, Decision decision, Bulk bulk) {
        Instant now = clock.instant();
        DeadLetters.Filter filter = selection.filterFor(caller, Role.OPERATE, now);
        Declined.unless(
                bulk.all() || !selection.equals(Selection.EVERYTHING),
                "With no filter this would take every dead letter. Give a filter, or confirm with ?all=true (--all).");
        List<Orders.Order> orders = new ArrayList<>();
        Map<Redrive.Objection, Integer> left = new EnumMap<>(Redrive.Objection.class);
        store.deadLetters()
                .matching(filter, DeadLetters.Cursor.START)
                .forEach(reminder -> decision.objectionFor(reminder, now)
                        .ifPresentOrElse(
                                objection -> left.merge(objection, 1, Integer::sum),
                                () -> orders.add(Orders.Order.of(reminder, decision, caller.name()))));
        Bulk.Tally tally = bulk.tally(orders.size(), left);
        if (!bulk.dryRun()) {
            Deed deed = Deed.of(caller.name(), "bulk-" + decision, filter.tenantId())
                    .detailed("%d of %d, %d a second: %s"
                            .formatted(tally.requested(), tally.matched(), bulk.perSecond(), selection.describe()));
            store.audit().record(deed, () -> {
                store.orders().place(orders, bulk.perSecond());
                return !orders.isEmpty();
            });
        }
        return tally;
    }
}
