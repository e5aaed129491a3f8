package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.FailureCause;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LegacyErrorCodesTest extends DatabaseTestBase {
    private static final Map<String, String> CODE_BY_ANSWER = Map.of(
            "HTTP 400: error 21211, The number +12025550143 is not valid", "21211",
            "HTTP 400: billing@example.com has error 12025550143", "http-400",
            "Twilio reports undelivered, error 30003", "30003",
            "SendGrid reports bounce: 550 billing@example.com", "bounce",
            "SendGrid's log shows it as blocked", "blocked",
            "Could not connect: ConnectException", "no-connection",
            "No answer: SocketTimeoutException; the log lags", "no-answer",
            "The worker stopped before it recorded an answer", "worker-stopped",
            "billing@example.com", "none",
            "", "none");

    @Test
    void theUpgradeGivesEachOldAttemptTheCodeInItsAnswer() {
        Reminder reminder = due();
        String attempt = """
                {"startedAt":"2027-05-31T14:00:00Z","result":"refused","answer":"%s","wording":{"subject":"","text":""}}""";
        List<String> attempts =
                CODE_BY_ANSWER.keySet().stream().map(attempt::formatted).toList();
        db.run(() -> db.sql("UPDATE reminders SET attempts = ?")
                .param(attempts.toString())
                .update());

        assertThat(afterTheUpgrade(reminder).attempts())
                .extracting(Attempt::code)
                .containsExactlyElementsOf(CODE_BY_ANSWER.values());
    }

    @Test
    void aStoredCodeIsKeptWhateverTheAnswerSays() {
        Reminder refused = send(due(), new Outcome.Refused("21211", "HTTP 400"));

        assertThat(FailureCause.of(afterTheUpgrade(refused)).code()).isEqualTo("21211");
    }

    private Reminder afterTheUpgrade(Reminder reminder) {
        db.run(() -> db.sql("DELETE FROM flyway_schema_history WHERE version IS NULL")
                .update());
        Database.open(url).close();
        return store.reminders().find(reminder.id()).orElseThrow();
    }
}
