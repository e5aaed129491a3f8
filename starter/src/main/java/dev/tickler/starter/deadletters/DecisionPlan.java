package dev.tickler.starter.deadletters;

import static java.util.Comparator.comparing;
import static java.util.function.BinaryOperator.maxBy;
import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.DeadLetterDecisions;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.starter.http.ApiException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Splits dead letters into those that a redrive or a discard acts on and those that it leaves alone. */
final class DecisionPlan {

    private static final Comparator<Reminder> BY_STEP = comparing(
                    (Reminder letter) -> letter.plan().stepAt())
            .thenComparing(letter -> letter.id().value());

    private record RenewalAndAddress(ContractKey contract, LocalDate renewalDate, Channel channel, String address) {
        static RenewalAndAddress of(Reminder letter) {
            ReminderKey key = letter.key();
            return new RenewalAndAddress(key.contract(), key.renewalDate(), key.channel(), key.address());
        }
    }

    private final List<Reminder> chosen = new ArrayList<>();
    private final Map<String, Integer> left = new TreeMap<>();
    private final Map<String, String> reasons = new TreeMap<>();
    private final int matched;

    /** {@code discarding} has the dead letters for which a discard is waiting. */
    DecisionPlan(List<Reminder> matching, Set<ReminderId> discarding, Decision decision, Instant now) {
        matched = matching.size();
        if (decision == Decision.DISCARD) {
            chosen.addAll(matching);
            return;
        }
        Map<RenewalAndAddress, Reminder> latest = matching.stream()
                .filter(letter -> !discarding.contains(letter.id()))
                .collect(toMap(RenewalAndAddress::of, letter -> letter, maxBy(BY_STEP)));
        for (Reminder letter : matching) {
            Optional<DeadLetterDecisions.Objection> objection = decision.objectionFor(letter, now);
            if (discarding.contains(letter.id())) {
                leave("discard-waiting", "A discard is already waiting, and a redrive cannot replace it.", 1);
            } else if (objection.isPresent()) {
                leave(objection.get().toString(), objection.get().message(), 1);
            } else if (!letter.equals(latest.get(RenewalAndAddress.of(letter)))) {
                leave(
                        "earlier-step",
                        "A later reminder about the same renewal to the same address is a dead letter too. Only the latest is redriven.",
                        1);
            } else {
                chosen.add(letter);
            }
        }
    }

    List<Reminder> chosen() {
        return chosen;
    }

    /** Throws if the plan leaves a dead letter alone, and says why. */
    void requireAllChosen() {
        if (!reasons.isEmpty()) {
            boolean confirmable = reasons.containsKey(DeadLetterDecisions.Objection.MAY_DUPLICATE.toString());
            throw ApiException.conflict(String.join(" ", reasons.values())
                    + (confirmable ? " Add ?mayDuplicate=true (--may-duplicate)." : ""));
        }
    }

    /** {@code requested} is below the number chosen if someone else acted on some at the same moment. */
    BulkOptions.Result result(BulkOptions bulk, int requested, Instant shownAt) {
        if (requested < chosen.size()) {
            leave("changed", "Someone else acted at the same moment.", chosen.size() - requested);
        }
        return new BulkOptions.Result(
                bulk.dryRun(),
                matched,
                requested,
                left,
                reasons,
                Math.ceilDiv(requested, bulk.perSecond()),
                SelectionFingerprint.of(shownAt, chosen).toString());
    }

    private void leave(String code, String reason, int count) {
        left.merge(code, count, Integer::sum);
        reasons.put(code, reason);
    }
}
