package dev.tickler.platform.providers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.receipt.SmsKeyword;
import dev.tickler.domain.reminder.Receipt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TwilioStatusesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            queued,      ,          ACCEPTED,  queued
            sent,        ,          ACCEPTED,  sent
            delivered,   ,          DELIVERED, delivered
            read,        ,          DELIVERED, read
            canceled,    ,          FAILED,    canceled
            undelivered, 30003,     FAILED,    30003
            failed,      21610,     OPTED_OUT, 21610
            failed,      30001,     NOT_SENT,  30001
            undelivered, 30034,     REJECTED,  30034
            failed,      21703,     REJECTED,  21703
            failed,      202555014, FAILED,    failed
            """)
    void readsAStatusAndItsErrorNumber(String status, Integer errorNumber, Receipt.Kind kind, String code) {
        assertThat(TwilioStatuses.receipt(status, "SM1", errorNumber))
                .returns(kind, Receipt::kind)
                .returns(code, Receipt::code)
                .returns("SM1", Receipt::messageId);
    }

    @ParameterizedTest
    @CsvSource({"'', Stop please, STOP", "STOP, genug, STOP", "START, weiter, START", "HELP, yes, NONE"})
    void prefersTwiliosOptOutTypeToTheText(String optOutType, String text, SmsKeyword keyword) {
        assertThat(TwilioStatuses.keyword(optOutType, text)).isEqualTo(keyword);
    }
}
