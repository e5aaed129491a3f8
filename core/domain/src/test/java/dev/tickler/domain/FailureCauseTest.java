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
    @CsvSource({
        "21211, 21211",
        "http-429, http-429",
        "no-answer, no-answer",
        "billing@example.com, none",
        "2025550143, none"
    })
    void hasTheCodeOfTheLastAttemptUnlessItCouldBeAnAddress(String given, String code) {
        InMemoryLedger ledger = new InMemoryLedger("2027-03-01T00:00Z")
                .receive(contract().emailOnly())
                .jumpTo("2027-05-31T14:00Z");
        Reminder claimed = InMemoryLedger.SENDING.claim(
                ledger.reminders.getFirst(), ClaimConditions.NONE, InMemoryLedger.WORDING, "account", ledger.now);

        Reminder refused = InMemoryLedger.SENDING.record(
                claimed, ledger.now, new Outcome.Refused(given, "HTTP 500: error 12345"), ledger.now);

        assertThat(FailureCause.of(refused)).isEqualTo(new FailureCause(Reason.REJECTED, Channel.EMAIL, code));
        assertThat(FailureCause.of(refused.erased()).code()).isEqualTo(code);
    }
}
