package dev.tickler.starter.deadletters;

import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.access.Role;
import dev.tickler.domain.reminder.DeadLetterDecisions;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.operations.DeclinedException;
import dev.tickler.store.AuditEvent;
import dev.tickler.store.AuditLog;
import dev.tickler.store.DeadLetterRepository;
import dev.tickler.store.PendingDecisions;
import dev.tickler.store.PendingDecisions.Order;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Accepts redrives and discards. Each is saved as an order before the caller is answered, and {@link DecisionDispatcher} then
 * signals it to the dead letter's workflow.
 */
@Component
public class DeadLetterService {
    public enum Result {
        REQUESTED,
        /** A dry run found nothing in the way. */
        POSSIBLE,
        ALREADY_CLOSED;

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }

    /** {@code preview} identifies the failure that the answer is about; see {@link SelectionFingerprint}. */
    public record Answer(Result status, String preview) {}

    private final PendingDecisions decisions;
    private final DeadLetterRepository deadLetters;
    private final AuditLog audit;
    private final DeadLetterQueries triage;
    private final InstantSource clock;

    DeadLetterService(
            PendingDecisions decisions,
            DeadLetterRepository deadLetters,
            AuditLog audit,
            DeadLetterQueries triage,
            InstantSource clock) {
        this.decisions = decisions;
        this.deadLetters = deadLetters;
        this.audit = audit;
        this.triage = triage;
        this.clock = clock;
    }

    /** With a preview, it refuses if the dead letter has failed again since then. */
    public Answer decide(Caller caller, String id, Decision decision, boolean dryRun, @Nullable String preview) {
        Reminder letter = triage.find(caller, Role.OPERATE, id);
        String current =
                SelectionFingerprint.of(clock.instant(), List.of(letter)).toString();
        if (!letter.is(ReminderState.DEAD_LETTERED)) {
            return new Answer(Result.ALREADY_CLOSED, current);
        }
        if (preview != null && !SelectionFingerprint.parse(preview).showed(List.of(letter))) {
            throw conflict(
                    "This dead letter has failed again since it was shown, so nothing was done. Look at the new failure, then decide again.");
        }
        if (decision != Decision.DISCARD && !discarding(List.of(letter)).isEmpty()) {
            throw conflict(BulkPlan.DISCARD_WAITING);
        }
        decision.objectionFor(letter, clock.instant()).ifPresent(objection -> {
            boolean confirmable = objection == DeadLetterDecisions.Objection.MAY_DUPLICATE;
            throw conflict(objection.words() + (confirmable ? " Add ?mayDuplicate=true (--may-duplicate)." : ""));
        });
        if (dryRun) {
            return new Answer(Result.POSSIBLE, current);
        }
        List<Order> accepted = decisions.place(List.of(Order.of(letter, decision, caller.name())), 1);
        if (!accepted.isEmpty()) {
            return new Answer(Result.REQUESTED, current);
        }
        if (!triage.find(caller, Role.OPERATE, id).is(ReminderState.DEAD_LETTERED)) {
            return new Answer(Result.ALREADY_CLOSED, current);
        }
        throw conflict("Someone else acted on this dead letter at the same moment, so nothing was done.");
    }

    /** With a preview, it leaves out what has failed since then, and refuses if the rest is not what was shown. */
    public BulkOptions.Tally decideAll(
            Caller caller, DeadLetterSelection selection, Decision decision, BulkOptions bulk) {
        String tenantId = caller.scope(Role.OPERATE, selection.tenant());
        DeclinedException.unless(
                bulk.all() || !selection.equals(DeadLetterSelection.EVERYTHING),
                "With no filter this would take every dead letter. Give a filter, or confirm with ?all=true (--all).");
        Instant now = clock.instant();
        SelectionFingerprint preview = bulk.preview() == null ? null : SelectionFingerprint.parse(bulk.preview());
        Instant shownAt = preview == null ? now : preview.shownAt();
        List<Reminder> matching = deadLetters
                .matching(selection.filterFor(caller, Role.OPERATE, shownAt), DeadLetterRepository.Cursor.START)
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
        AuditEvent auditEvent = AuditEvent.of(caller.name(), "bulk-" + decision, tenantId)
                .detailed("%d of %d, %d a second: %s"
                        .formatted(orders.size(), matching.size(), bulk.perSecond(), selection.describe()));
        List<Order> accepted = new ArrayList<>();
        audit.record(auditEvent, () -> accepted.addAll(decisions.place(orders, bulk.perSecond())));
        return plan.tally(bulk, accepted.size(), shownAt);
    }

    /** The end matters because a worker whose clock is ahead can date a failure in the future. */
    private static boolean failedBetween(Reminder letter, Instant start, Instant end) {
        Instant failedAt = letter.failure().failedAt();
        return failedAt.isAfter(start) && !failedAt.isAfter(end);
    }

    private Set<ReminderId> discarding(List<Reminder> letters) {
        return decisions.waitingFor(letters.stream().map(Reminder::id)).values().stream()
                .filter(order -> order.decision() == Decision.DISCARD)
                .map(Order::reminder)
                .collect(toSet());
    }

    private static DeclinedException conflict(String message) {
        return new DeclinedException(DeclinedException.Why.CONFLICT, message);
    }
}
