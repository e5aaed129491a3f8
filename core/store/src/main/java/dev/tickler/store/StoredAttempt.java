package dev.tickler.store;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.ErrorCodes;
import dev.tickler.domain.reminder.MessageText;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One element of the JSON in {@code reminders.attempts}. The component names are the stored format. */
record StoredAttempt(
        Instant startedAt,
        @Nullable Instant endedAt,
        String result,
        @Nullable String code,
        String answer,
        @Nullable String messageId,
        StoredText wording,
        @Nullable LocalDate deadline,
        @Nullable String account) {

    record StoredText(String subject, String text, @Nullable String customer) {}

    static String toJson(List<Attempt> attempts) {
        return Columns.JSON.writeValueAsString(
                attempts.stream().map(StoredAttempt::of).toList());
    }

    /** Release 0.1.0 stored no deadline with an attempt, but its reminders kept the deadline that they were sent with. */
    static List<Attempt> fromJson(String json, LocalDate reminderDeadline) {
        return Stream.of(Columns.JSON.readValue(json, StoredAttempt[].class))
                .map(stored -> stored.toAttempt(reminderDeadline))
                .toList();
    }

    private static StoredAttempt of(Attempt attempt) {
        MessageText wording = attempt.wording();
        return new StoredAttempt(
                attempt.startedAt(),
                attempt.endedAt(),
                EnumCodes.of(attempt.result()),
                attempt.code(),
                attempt.answer(),
                attempt.messageId(),
                new StoredText(wording.subject(), wording.text(), wording.customer()),
                attempt.deadline(),
                attempt.account());
    }

    private Attempt toAttempt(LocalDate reminderDeadline) {
        return new Attempt(
                startedAt,
                endedAt,
                EnumCodes.parse(Attempt.Result.class, result),
                requireNonNullElse(code, ErrorCodes.NONE),
                answer,
                messageId,
                new MessageText(wording.subject, wording.text, wording.customer),
                requireNonNullElse(deadline, reminderDeadline),
                account);
    }
}
