package dev.tickler.activities.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sendgrid.Method;
import com.sendgrid.helpers.mail.Mail;
import com.sendgrid.helpers.mail.objects.Content;
import com.sendgrid.helpers.mail.objects.Email;
import dev.tickler.activities.provider.sendgrid.SendGridClient;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.simulator.Behaviour;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.Simulator;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessageLogsTest extends ProviderTestBase {
    @Test
    void findsItsOwnMessageAmongSimilarOnesOnAnyPage() {
        simulator.configure(Behaviour.DEFAULT.withTwilioPageSize(2));
        Outcome.Accepted first = (Outcome.Accepted) send(reminder("C-1"));
        IntStream.rangeClosed(2, 4).forEach(i -> send(reminder("C-" + i)));

        assertThat(provider.log().messagesOf(reminder("C-1")))
                .extracting(Receipt::messageId)
                .containsExactly(first.messageId());
        assertThat(provider.log().messagesOf(reminder("never sent"))).isEmpty();
    }

    @Test
    void findsAMessageWhoseStoredSubjectHasARedactedLink() {
        subject = "Confirm at https://example.com/links/acknowledge/" + "0a".repeat(16) + "/" + "f9".repeat(16);

        send(reminder("C-1"));

        assertThat(provider.log().messagesOf(reminder("C-1"))).hasSize(1);
    }

    @Test
    void isInconclusiveIfAnEmailHasOurSubjectAndNoKey() throws IOException {
        assumeTrue(channel == Channel.EMAIL);
        ProviderAccount account = new ProviderAccount(simulator.url(), "", Simulator.SENDGRID_API_KEY, "", 1, TIMEOUT);
        Mail keyless = new Mail(
                new Email("renewals@example.com"),
                "The same subject",
                new Email("o'brien@example.com"),
                new Content("text/plain", "Text"));
        try (SingleAttemptHttpClient http = new SingleAttemptHttpClient(account, CLOCK)) {
            SendGridClient api = new SendGridClient(account, http);
            String body = keyless.build();
            http.lookUp(() -> api.call(Method.POST, "mail/send", body));
        }

        assertThatThrownBy(() -> provider.log().messagesOf(reminder("C-1")))
                .isInstanceOf(MessageLog.UnreadableException.class)
                .hasMessageContaining("no key");
    }

    @Test
    void knowsHowFarTheLogHasCaughtUp() {
        Instant before = Instant.now().minusSeconds(2);
        assertThat(provider.log().listsAnySince(before)).isFalse();

        send(reminder("C-1"));

        assertThat(provider.log().listsAnySince(before)).isTrue();
        assertThat(provider.log().listsAnySince(Instant.now().plusMillis(1))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {403, 429, 500, 0})
    void isInconclusiveIfALookupFails(int status) {
        simulator.script((status == 0 ? Fault.dropReply() : Fault.status(status)).onLogs());

        assertThatThrownBy(() -> provider.log().messagesOf(reminder("C-1")))
                .isInstanceOf(MessageLog.UnreadableException.class);
        assertThatThrownBy(() -> provider.log().listsAnySince(Instant.now()))
                .isInstanceOf(MessageLog.UnreadableException.class);
    }

    @Test
    void makesNoLookUpWhileTheProviderAsksItToWaitButGoesOnSending() {
        simulator.script(
                Fault.status(429).retryAfter(Duration.ofMinutes(10)).onLogs().times(1));
        assertThatThrownBy(() -> provider.log().listsAnySince(Instant.now())).hasMessageContaining("429");

        assertThatThrownBy(() -> provider.log().messagesOf(reminder("C-1")))
                .isInstanceOf(MessageLog.UnreadableException.class)
                .hasMessageContaining("limiting");
        assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.Accepted.class);
    }
}
