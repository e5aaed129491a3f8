package dev.tickler.store;

import static java.util.Comparator.comparing;

import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Records who sends a dead letter's first copy to SQS, so that it is sent once. */
@Repository
public final class SqsCopyRepository {
    /** Longer than a call to SQS can take. */
    private static final Duration RESERVATION = Duration.ofSeconds(30);

    /** A workflow that starts later than this, as after a lost namespace, cannot rely on the first copy's age. */
    private static final Duration MAX_COPY_AGE = Duration.ofHours(1);

    private final Database db;
    private final InstantSource clock;

    SqsCopyRepository(Database db, InstantSource clock) {
        this.db = db;
        this.clock = clock;
    }

    /** Returns those whose copy the caller is now to send. It must then call {@link #finish}. */
    public List<Reminder> reserve(List<Reminder> deadLetters) {
        long now = clock.millis();
        return db.write(() -> deadLetters.stream()
                .sorted(comparing(letter -> letter.id().value()))
                .filter(letter -> db.sql("""
                        INSERT INTO sqs_copies (reminder_id, failed_at, valid_until) VALUES (?, ?, ?)
                        ON CONFLICT (reminder_id) DO UPDATE
                        SET failed_at = excluded.failed_at, valid_until = excluded.valid_until, message_id = NULL
                        WHERE sqs_copies.failed_at < excluded.failed_at OR sqs_copies.valid_until <= ?""")
                                .params(letter.id().value(), failedAt(letter), now + RESERVATION.toMillis(), now)
                                .update()
                        > 0)
                .toList());
    }

    /** Stores the ids of the copies that were sent, and frees the other reservations. */
    public void finish(List<Reminder> reserved, Map<ReminderId, String> messageIds) {
        long validUntil = clock.millis() + MAX_COPY_AGE.toMillis();
        db.run(() -> db.batch(
                "UPDATE sqs_copies SET message_id = ?, valid_until = ? WHERE reminder_id = ? AND failed_at = ?",
                reserved,
                letter -> Arrays.<@Nullable Object>asList(
                        messageIds.get(letter.id()),
                        messageIds.containsKey(letter.id()) ? validUntil : 0L,
                        letter.id().value(),
                        failedAt(letter))));
    }

    public Optional<String> messageIdOf(Reminder deadLetter) {
        return db.sql(
                        "SELECT message_id FROM sqs_copies WHERE reminder_id = ? AND failed_at >= ? AND message_id IS NOT NULL")
                .params(deadLetter.id().value(), failedAt(deadLetter))
                .query((row, n) -> row.getString(1))
                .optional();
    }

    private static long failedAt(Reminder deadLetter) {
        return deadLetter.failure().failedAt().toEpochMilli();
    }
}
