package dev.tickler.platform.providers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.reminder.Receipt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SendGridEventsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            processed, '',      '',                     ACCEPTED
            deferred,  '',      Try again later,        ACCEPTED
            delivered, '',      '',                     DELIVERED
            bounce,    bounce,  550 No such user,       HARD_BOUNCE
            bounce,    blocked, 554 Blocked,            FAILED
            dropped,   '',      Bounced Address,        HARD_BOUNCE
            dropped,   '',      Invalid,                HARD_BOUNCE
            dropped,   '',      Invalid SMTPAPI header, FAILED
            dropped,   '',      Unsubscribed Address,   OPTED_OUT
            dropped,   '',      Spam Reporting Address, OPTED_OUT
            """)
    void readsAWebhookEventAndUsesItsNameAsTheCode(String event, String type, String reason, Receipt.Kind kind) {
        Receipt receipt = SendGridEvents.event(event, type, reason, "abc.filter-1.0");

        assertThat(receipt)
                .returns(kind, Receipt::kind)
                .returns(event, Receipt::code)
                .returns("abc", Receipt::messageId);
        assertThat(receipt.answer()).startsWith("SendGrid reports " + event).endsWith(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "processed, ACCEPTED",
        "delivered, DELIVERED",
        "bounced, HARD_BOUNCE",
        "blocked, FAILED",
        "dropped, FAILED"
    })
    void readsALogEntryAndUsesItsStatusAsTheCode(String status, Receipt.Kind kind) {
        assertThat(SendGridEvents.logEntry(status, ""))
                .isEqualTo(new Receipt(kind, null, status, "SendGrid's log shows it as " + status));
    }

    @ParameterizedTest
    @CsvSource({"unsubscribe, true", "spamreport, true", "group_unsubscribe, false", "bounce, false"})
    void recognisesAnOptOut(String event, boolean optOut) {
        assertThat(SendGridEvents.isOptOut(event)).isEqualTo(optOut);
    }
}
