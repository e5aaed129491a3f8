package dev.tickler.domain;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.ClaimConditions;
import dev.tickler.domain.reminder.FailureCause;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FailureCauseTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            HTTP 400: error 21211, The number +12025550143 is not valid | 21211
            HTTP 400: billing@example.com has error 12025550143         | http-400
            HTTP 429                                                    | http-429
            Twilio reports undelivered, error 30003                     | 30003
            SendGrid reports bounce: 550 billing@example.com            | bounce
            Could not connect: ConnectException                         | no-connection
            No answer: SocketTimeoutException; the log lags             | no-answer
            billing@example.com                                         | none
            """)
    void takesTheGistOfTheAnswerAndNothingPersonal(String answer, String code) {
        InMemoryLedger desk = new InMemoryLedger("2027-03-01T00:00Z")
                .receive(contract().emailOnly())
                .jumpTo("2027-05-31T14:00Z");
        Reminder claimed = InMemoryLedger.SENDING.claim(
                desk.ledger.getFirst(), ClaimConditions.NONE, InMemoryLedger.WORDING, "account", desk.now);

        Reminder refused = InMemoryLedger.SENDING.record(claimed, desk.now, new Outcome.Refused(answer), desk.now);

        assertThat(FailureCause.of(refused)).isEqualTo(new FailureCause(Reason.REJECTED, Channel.EMAIL, code));
    }
}
