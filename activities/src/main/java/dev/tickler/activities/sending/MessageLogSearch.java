package dev.tickler.activities.sending;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.tickler.activities.provider.MessageLog;
import dev.tickler.domain.reminder.LookupResult;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.UnknownOutcomeRules;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;

/** Looks in one provider's log for the message of an attempt whose outcome is unknown. */
final class MessageLogSearch {
    private final MessageLog log;
    private final UnknownOutcomeRules rules;
    private final InstantSource clock;

    /** The log is known to list a message that was made at this time or later. */
    private final AtomicReference<Instant> caughtUpTo = new AtomicReference<>(Instant.MIN);

    MessageLogSearch(MessageLog log, UnknownOutcomeRules rules, InstantSource clock) {
        this.log = log;
        this.rules = rules;
        this.clock = clock;
    }

    LookupResult lookUp(Reminder reminder) {
        return rules.inAccount(log.accountId(), reminder, searchLog(reminder));
    }

    private LookupResult searchLog(Reminder reminder) {
        try {
            // In this order: a log that catches up between the two questions must not seem to lack the message.
            boolean caughtUp =
                    hasCaughtUpTo(rules.caughtUpAt(reminder.attempts().getLast()));
            return log.messagesOf(reminder).stream()
                    .filter(receipt -> !isOfAnEarlierAttempt(receipt, reminder))
                    // A message that left counts before one that did not.
                    .min(comparing(Receipt::reportsUnsent))
                    .<LookupResult>map(LookupResult.Listed::new)
                    .orElse(
                            caughtUp
                                    ? notListed(reminder)
                                    : new LookupResult.Inconclusive("the provider's log has not caught up"));
        } catch (MessageLog.UnreadableException e) {
            return new LookupResult.Inconclusive(requireNonNull(e.getMessage()));
        }
    }

    /** The log is searched by address. If an upgrade has rewritten the address, the message may be under the old one. */
    private static LookupResult notListed(Reminder reminder) {
        return reminder.id().equals(reminder.key().id())
                ? new LookupResult.Absent()
                : new LookupResult.Inconclusive("it may have been sent to an earlier spelling of the address");
    }

    private boolean hasCaughtUpTo(Instant instant) {
        if (caughtUpTo.get().isBefore(instant) && clock.instant().isAfter(instant) && log.listsAnySince(instant)) {
            caughtUpTo.accumulateAndGet(instant, BinaryOperator.maxBy(Comparator.<Instant>naturalOrder()));
        }
        return !caughtUpTo.get().isBefore(instant);
    }

    /** A redrive after a bounce has the same key as the message that bounced. */
    private static boolean isOfAnEarlierAttempt(Receipt receipt, Reminder reminder) {
        return reminder.attempts().stream()
                .anyMatch(attempt ->
                        attempt.messageId() != null && attempt.messageId().equals(receipt.messageId()));
    }
}
