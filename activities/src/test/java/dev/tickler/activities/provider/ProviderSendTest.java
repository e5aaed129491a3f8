package dev.tickler.activities.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickler.activities.provider.twilio.TwilioProvider;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.intake.config.Tenants;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.Simulator;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProviderSendTest extends ProviderTestBase {
    @Test
    void sendsTheTextWithItsKey() {
        Reminder reminder = reminder("C-1");

        Outcome outcome = send(reminder);

        Call call = simulator.calls().getFirst();
        assertThat(outcome)
                .isInstanceOfSatisfying(
                        Outcome.Accepted.class,
                        accepted -> assertThat(accepted.messageId()).isEqualTo(call.messageId()));
        assertThat(call.key()).isEqualTo(reminder.id().idempotencyKey());
        assertThat(call.to()).isEqualTo(reminder.key().address());
        assertThat(call.text()).startsWith("Grüße & 100% +");
    }

    @ParameterizedTest
    @CsvSource({
        "429, NotSent",
        "400, Refused",
        "401, ProviderTrouble",
        "403, ProviderTrouble",
        "500, Unknown",
        "502, Unknown",
        "503, Unknown"
    })
    void makesOnePostWhateverTheAnswer(int status, String meaning) {
        simulator.script(Fault.status(status));

        Outcome outcome = send(reminder("C-1"));

        assertThat(outcome.getClass().getSimpleName()).isEqualTo(meaning);
        assertThat(outcome.answer()).startsWith("HTTP " + status + ": ");
        assertThat(outcome.code()).matches(channel == Channel.SMS ? "\\d{5}|http-" + status : "http-" + status);
        assertThat(simulator.calls()).hasSize(1);
    }

    @Test
    void makesOnePostWhenAReusedConnectionIsDropped() {
        send(reminder("C-1"));
        simulator.script(Fault.dropReply().afterAccepting());

        assertThat(send(reminder("C-2"))).isInstanceOf(Outcome.Unknown.class).returns("no-answer", Outcome::code);
        assertThat(simulator.calls()).hasSize(2);
    }

    @Test
    void stopsWaitingForAStalledAnswer() {
        provider.close();
        provider = provider(simulator.url(), Duration.ofSeconds(1), "");
        simulator.script(Fault.delay(Duration.ofHours(1)));

        assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.Unknown.class);
    }

    @Test
    void reportsNotSentIfItCouldNotConnect() {
        simulator.close();

        assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.NotSent.class).returns("no-connection", Outcome::code);
    }

    @Test
    void makesNoCallOnAStaleClaim() {
        assertThat(prepare(reminder("C-1"))
                        .make(Instant.now().minus(SendingRules.START_WINDOW).minusSeconds(1)))
                .isInstanceOf(Outcome.NotBegun.class);
        assertThat(simulator.calls()).isEmpty();
    }

    @Test
    void sendsNoByteBeforeTheInstant() {
        send(reminder("C-1"));
        Instant at = Instant.now().plusMillis(300);

        prepare(reminder("C-2")).make(at);

        assertThat(simulator.calls().getLast().at()).isAfterOrEqualTo(at);
    }

    /** As from a proxy's own page, or SendGrid's sandbox. */
    @Test
    void treatsAnyOtherSuccessStatusAsUnknown() {
        simulator.script(Fault.status(200));

        assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.Unknown.class);
    }

    @Test
    void passesOnRetryAfter() {
        simulator.script(Fault.status(429).retryAfter(Duration.ofMinutes(10)));

        assertThat(((Outcome.NotSent) send(reminder("C-1"))).retryAfter())
                .isBetween(Duration.ofMinutes(9), Duration.ofMinutes(11));
    }

    @Test
    void hasAConnectionForEachConcurrentCall() {
        simulator.script(Fault.delay(Duration.ofHours(1)));

        IntStream.range(0, 50).forEach(i -> Thread.startVirtualThread(() -> send(reminder("C-" + i))));

        await().atMost(TIMEOUT.dividedBy(2))
                .untilAsserted(() -> assertThat(simulator.calls()).hasSize(50));
    }

    @Test
    void treatsAWrongKeyAsAFaultOfTheAccount() {
        provider.close();
        provider = provider(simulator.url(), TIMEOUT, "-wrong");

        assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.ProviderTrouble.class);
    }

    @ParameterizedTest
    @CsvSource({
        "21610, OptedOut",
        "21611, NotSent",
        "21606, Refused",
        "21659, Refused",
        "21703, Refused",
        "21609, ProviderTrouble",
        "21661, ProviderTrouble",
        "21705, ProviderTrouble",
        "21790, ProviderTrouble",
        "21614, Refused"
    })
    void readsErrorCodesOnlyFromTwilio(int code, String meaning) {
        simulator.script(Fault.status(400).code(code));

        Outcome outcome = send(reminder("C-1"));

        assertThat(outcome.getClass().getSimpleName()).isEqualTo(channel == Channel.SMS ? meaning : "Refused");
        assertThat(outcome.code()).isEqualTo(channel == Channel.SMS ? String.valueOf(code) : "http-400");
    }

    @Test
    void blamesTheSenderOnlyWhenSeveralDifferentNumbersAreRefusedInARow() {
        assumeTrue(channel == Channel.SMS);
        simulator.script(Fault.status(400).code(21606).times(14));
        assertThat(IntStream.range(0, 10).mapToObj(i -> sendToNumber(0))).hasOnlyElementsOfType(Outcome.Refused.class);
        assertThat(IntStream.range(1, 4).mapToObj(this::sendToNumber)).hasOnlyElementsOfType(Outcome.Refused.class);

        assertThat(sendToNumber(4)).isInstanceOf(Outcome.ProviderTrouble.class);

        assertThat(sendToNumber(5)).isInstanceOf(Outcome.Accepted.class);
        simulator.script(Fault.status(400).code(21606));
        assertThat(sendToNumber(4)).isInstanceOf(Outcome.Refused.class);
    }

    @Test
    void turnsOffTheAccountsTracking() {
        assumeTrue(channel == Channel.EMAIL);
        simulator.configure(simulator.behaviour().withSendGridTracking(true));

        send(reminder("C-1"));

        assertThat(simulator.calls().getFirst().html()).isEqualTo("<p>The same text</p>");
    }

    @Test
    void sendsAndReadsTheLogWithATwilioApiKey() {
        assumeTrue(channel == Channel.SMS);
        provider.close();
        provider = new TwilioProvider(
                new ProviderAccount(
                        simulator.url(),
                        Simulator.TWILIO_ACCOUNT_SID,
                        Simulator.TWILIO_API_SECRET,
                        "+12025550100",
                        1,
                        TIMEOUT,
                        Simulator.TWILIO_API_KEY),
                Tenants.UNCONFIGURED,
                null,
                CLOCK);

        assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.Accepted.class);
        assertThat(provider.log().messagesOf(reminder("C-1"))).hasSize(1);
    }

    private Outcome sendToNumber(int n) {
        return send(reminder("C-1", "+1202555015" + n));
    }
}
