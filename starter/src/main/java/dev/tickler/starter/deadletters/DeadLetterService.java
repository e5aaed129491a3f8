package dev.tickler.starter.deadletters;

import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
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
 * Accepts redrives and discards, of one dead letter or of many. Each is saved before the caller is answered, so
 * Temporal need not be up. The outbox relay then signals it to the dead letter's workflow.
 */
@Component
public class DeadLetterService {
    public enum Result {
        REQUESTED,
        /** A dry run found that the decision would be accepted. */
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
    private final DeadLetterQueries queries;
    private final InstantSource clock;

    DeadLetterService(
            PendingDecisions decisions,
            DeadLetterRepository deadLetters,
            AuditLog audit,
            DeadLetterQueries queries,
            InstantSource clock) {
        this.decisions = decisions;
        this.deadLetters = deadLetters;
        this.audit = audit;
        this.queries = queries;
        this.clock = clock;
    }

    /** With a preview, it refuses if the dead letter has failed again since then. */
    public Answer decide(Caller caller, String id, Decision decision, boolean dryRun, @Nullable String preview) {
        Reminder letter = queries.find(caller, id);
        String current =
                SelectionFingerprint.of(clock.instant(), List.of(letter)).toString();
        if (!letter.is(ReminderState.DEAD_LETTERED)) {
            return new Answer(Result.ALREADY_CLOSED, current);
        }
        if (preview != null && !SelectionFingerprint.parse(preview).showed(List.of(letter))) {
            throw ApiException.conflict(
                    "This dead letter has failed again since it was shown, so nothing was done. Look at the new failure, then decide again.");
        }
        DecisionPlan plan = plan(List.of(letter), decision, clock.instant());
        plan.requireAllChosen();
        if (dryRun) {
            return new Answer(Result.POSSIBLE, current);
        }
        if (!save(plan, decision, caller, 1).isEmpty()) {
            return new Answer(Result.REQUESTED, current);
        }
        if (!queries.find(caller, id).is(ReminderState.DEAD_LETTERED)) {
            return new Answer(Result.ALREADY_CLOSED, current);
        }
        throw ApiException.conflict("Someone else acted on this dead letter at the same moment, so nothing was done.");
    }

    /** With a preview, it leaves out what has failed since then, and refuses if the rest is not what was shown. */
    public BulkOptions.Result decideAll(
            Caller caller, DeadLetterSelection selection, Decision decision, BulkOptions bulk) {
        String tenantId = caller.scope(selection.tenant());
        if (!bulk.all() && selection.equals(DeadLetterSelection.EVERYTHING)) {
            throw ApiException.badRequest(
                    "With no filter this would take every dead letter. Give a filter, or confirm with ?all=true (--all).");
        }
        Instant now = clock.instant();
        SelectionFingerprint preview = bulk.preview() == null ? null : SelectionFingerprint.parse(bulk.preview());
        Instant shownAt = preview == null ? now : preview.shownAt();
        List<Reminder> matching = deadLetters
                .matching(selection.filterFor(caller, shownAt), DeadLetterRepository.Cursor.START)
                .filter(letter -> !failedBetween(letter, shownAt, now))
                .toList();
        DecisionPlan plan = plan(matching, decision, now);
        if (preview != null && !preview.showed(plan.chosen())) {
            throw ApiException.conflict(
                    "The dead letters have changed since the dry run, so nothing was done. Some may have closed or failed again. Check a new dry run, then confirm that.");
        }
        if (bulk.dryRun()) {
            return plan.result(bulk, plan.chosen().size(), shownAt);
        }
        AuditEvent auditEvent = AuditEvent.of(caller.name(), "bulk-" + decision, tenantId)
                .detailed("%d of %d, %d a second: %s"
                        .formatted(plan.chosen().size(), matching.size(), bulk.perSecond(), selection.describe()));
        List<Order> accepted = new ArrayList<>();
        audit.record(auditEvent, () -> accepted.addAll(save(plan, decision, caller, bulk.perSecond())));
        return plan.result(bulk, accepted.size(), shownAt);
    }

    /** The end matters because a worker whose clock is ahead can date a failure in the future. */
    private static boolean failedBetween(Reminder letter, Instant start, Instant end) {
        Instant failedAt = letter.failure().failedAt();
        return failedAt.isAfter(start) && !failedAt.isAfter(end);
    }

    private DecisionPlan plan(List<Reminder> letters, Decision decision, Instant now) {
        Set<ReminderId> discarding = decisions.waitingFor(letters.stream().map(Reminder::id)).values().stream()
                .filter(order -> order.decision() == Decision.DISCARD)
                .map(Order::reminder)
                .collect(toSet());
        return new DecisionPlan(letters, discarding, decision, now);
    }

    /** Returns the decisions that were saved, which are fewer if someone else has just acted. */
    private List<Order> save(DecisionPlan plan, Decision decision, Caller caller, int perSecond) {
        return decisions.place(
                plan.chosen().stream()
                        .map(letter -> Order.of(letter, decision, caller.name()))
                        .toList(),
                perSecond);
    }
}
