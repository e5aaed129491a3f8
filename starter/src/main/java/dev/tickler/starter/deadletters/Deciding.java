package dev.tickler.starter.deadletters;

import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.Codes;
import dev.tickler.domain.access.Role;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Redrive;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.State;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.operations.Declined;
import dev.tickler.store.DeadLetters;
import dev.tickler.store.Deed;
import dev.tickler.store.Orders.Order;
import dev.tickler.store.Store;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Accepts redrives and discards. Each is saved as an order before the caller is answered, and {@link Dispatch} then
 * signals it to the dead letter's workflow.
 */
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

    /** {@code preview} identifies the failure that the answer is about; see {@link Preview}. */
    public record Answer(Result status, String preview) {}

    private final Store store;
    private final Triage triage;
    private final InstantSource clock;

    Deciding(Store store, Triage triage, InstantSource clock) {
        this.store = store;
        this.triage = triage;
        this.clock = clock;
    }

    /** With a preview, it refuses if the dead letter has failed again since then. */
    public Answer decide(Caller caller, String id, Decision decision, boolean dryRun, @Nullable String preview) {
        Reminder letter = triage.find(caller, Role.OPERATE, id);
        String current = Preview.of(clock.instant(), List.of(letter)).toString();
        if (!letter.is(State.DEAD_LETTERED)) {
            return new Answer(Result.ALREADY_CLOSED, current);
        }
        if (preview != null && !Preview.parse(preview).showed(List.of(letter))) {
            throw conflict(
                    "This dead letter has failed again since it was shown, so nothing was done. Look at the new failure, then decide again.");
        }
        if (decision != Decision.DISCARD && !discarding(List.of(letter)).isEmpty()) {
            throw conflict(BulkPlan.DISCARD_WAITING);
        }
        decision.objectionFor(letter, clock.instant()).ifPresent(objection -> {
            boolean confirmable = objection == Redrive.Objection.MAY_DUPLICATE;
            throw conflict(objection.words() + (confirmable ? " Add ?mayDuplicate=true (--may-duplicate)." : ""));
        });
        if (dryRun) {
            return new Answer(Result.POSSIBLE, current);
        }
        List<Order> accepted = store.orders().place(List.of(Order.of(letter, decision, caller.name())), 1);
        if (!accepted.isEmpty()) {
            return new Answer(Result.REQUESTED, current);
        }
        if (!triage.find(caller, Role.OPERATE, id).is(State.DEAD_LETTERED)) {
            return new Answer(Result.ALREADY_CLOSED, current);
        }
        throw conflict("Someone else acted on this dead letter at the same moment, so nothing was done.");
    }

    /** With a preview, it leaves out what has failed since then, and refuses if the rest is not what was shown. */
    public Bulk.Tally decideAll(Caller caller, Selection selection, Decision decision, Bulk bulk) {
        String tenantId = caller.scope(Role.OPERATE, selection.tenant());
        Declined.unless(
                bulk.all() || !selection.equals(Selection.EVERYTHING),
                "With no filter this would take every dead letter. Give a filter, or confirm with ?all=true (--all).");
        Instant now = clock.instant();
        Preview preview = bulk.preview() == null ? null : Preview.parse(bulk.preview());
        Instant shownAt = preview == null ? now : preview.shownAt();
        List<Reminder> matching = store.deadLetters()
                .matching(selection.filterFor(caller, Role.OPERATE, shownAt), DeadLetters.Cursor.START)
                .filter(letter -> !failedBetween(letter, shownAt, now))
                .toList();
        BulkPlan plan = new BulkPlan(matching, discarding(matching), decision, now);
        if (preview != null && !preview.showed(plan.chosen())) {
            throw conflict(
                    "The dead letters have changed since the dry run, so nothing was done. Some may have closed or failed again. Check a new dry run, then confirm that.");
        }
        List<Order> orders = plan.chosen().stream()
                .map(letter -> Order.of(letter, decision, caller.name()))
                .toList();
        if (bulk.dryRun()) {
            return plan.tally(bulk, orders.size(), shownAt);
        }
        Deed deed = Deed.of(caller.name(), "bulk-" + decision, tenantId)
                .detailed("%d of %d, %d a second: %s"
                        .formatted(orders.size(), matching.size(), bulk.perSecond(), selection.describe()));
        List<Order> accepted = new ArrayList<>();
        store.audit().record(deed, () -> accepted.addAll(store.orders().place(orders, bulk.perSecond())));
        return plan.tally(bulk, accepted.size(), shownAt);
    }

    /** The end matters because a worker whose clock is ahead can date a failure in the future. */
    private static boolean failedBetween(Reminder letter, Instant start, Instant end) {
        Instant failedAt = letter.failure().failedAt();
        return failedAt.isAfter(start) && !failedAt.isAfter(end);
    }

    private Set<ReminderId> discarding(List<Reminder> letters) {
        return store.orders().waitingFor(letters.stream().map(Reminder::id)).values().stream()
                .filter(order -> order.decision() == Decision.DISCARD)
                .map(Order::reminder)
                .collect(toSet());
    }

    private static Declined conflict(String message) {
        return new Declined(Declined.Why.CONFLICT, message);
    }
}
