package dev.tickler.domain.receipt;

import static java.util.Comparator.comparing;

import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A bounce that names only an address. A provider reports one when a mail server accepts an email and returns it later,
 * for example because the person has left the company.
 *
 * @param at the event's own time, so that a repeated event is never applied to an email that was sent after it
 */
public record DelayedBounce(Receipt receipt, Instant at) {
    private static final Duration WINDOW = Duration.ofDays(3);

    /** The reminder that bounced, and a receipt for the attempt that did. */
    public record Match(ReminderId reminder, Receipt receipt) {}

    /** Picks the latest email among the reminders to the address, if one went in the 72 hours before the bounce. */
    public Optional<Match> match(List<Reminder> toAddress) {
        return toAddress.stream()
                .flatMap(reminder -> reminder.attempts().stream()
                        .filter(this::couldHaveBounced)
                        .map(attempt -> Map.entry(reminder.id(), attempt)))
                .max(comparing(sent -> sent.getValue().startedAt()))
                .map(
                        sent -> new Match(
                                sent.getKey(),
                                new Receipt(
                                        receipt.kind(),
                                        sent.getValue().messageId(),
                                        receipt.code(),
                                        receipt.answer()
                                                + " (matched by address, since the provider did not say which email bounced)")));
    }

    /** An attempt that has already bounced counts too. Otherwise a repeated event would match the email before it. */
    private boolean couldHaveBounced(Attempt attempt) {
        // The time of a bounce can be rounded down to a whole second.
        Instant sentAt = attempt.startedAt().truncatedTo(ChronoUnit.SECONDS);
        return (attempt.mayHaveArrived() || attempt.result() == Attempt.Result.BOUNCED)
                && !sentAt.isAfter(at)
                && sentAt.isAfter(at.minus(WINDOW));
    }
}
