package dev.tickler.activities.provider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sendgrid.Method;
import com.sendgrid.helpers.mail.Mail;
import com.sendgrid.helpers.mail.objects.Content;
import com.sendgrid.helpers.mail.objects.Email;
import dev.tickler.domain.Sample;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Barriers;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Plan;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.Sending;
import dev.tickler.domain.reminder.Settling;
import dev.tickler.domain.reminder.Slot;
import dev.tickler.input.Tenants;
import dev.tickler.messages.Message;
import dev.tickler.simulator.Behaviour;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.Simulator;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Both vendors' SDKs, over HTTP, against the simulator. */
@ParameterizedClass
@EnumSource(Channel.class)
class ProvidersTest {
    private static final Duration PATIENT = Duration.ofMinutes(1);
    private static final InstantSource CLOCK = InstantSource.system();

    @Parameter
    Channel channel;

    @AutoClose
    private final Simulator simulator = Simulator.start();

    @AutoClose
    private Provider provider;

    @BeforeEach
    void connect() {
        provider = provider(simulator.url(), PATIENT, "");
    }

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
        assertThat(call.to()).isEqualTo(reminder.slot().address());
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
        assertThat(simulator.calls()).hasSize(1);
    }

    @Test
    void makesOnePostWhenAReusedConnectionIsDropped() {
        send(reminder("C-1"));
        simulator.script(Fault.dropReply().afterAccepting());

        assertThat(send(reminder("C-2"))).isInstanceOf(Outcome.Unknown.class);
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
    void knowsThatNothingLeftIfItCouldNotConnect() {
        simulator.close();

        assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.NotSent.class);
    }

    @Test
    void makesNoCallOnAStaleClaim() {
        assertThat(prepare(reminder("C-1"))
                        .make(Instant.now().minus(Sending.START_WINDOW).minusSeconds(1)))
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
    void takesNoOtherSuccessForAcceptance() {
        simulator.script(Fault.status(200));

        assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.Unknown.class);
    }

    @Test
    void passesOnTheWaitHint() {
        simulator.script(Fault.status(429).retryAfter(Duration.ofMinutes(10)));

        assertThat(((Outcome.NotSent) send(reminder("C-1"))).waitHint())
                .isBetween(Duration.ofMinutes(9), Duration.ofMinutes(11));
    }

    @Test
    void hasAConnectionForEveryCallAtOnce() {
        simulator.script(Fault.delay(Duration.ofHours(1)));

        IntStream.range(0, 50).forEach(i -> Thread.startVirtualThread(() -> send(reminder("C-" + i))));

        await().atMost(PATIENT.dividedBy(2))
                .untilAsserted(() -> assertThat(simulator.calls()).hasSize(50));
    }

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
    void provesNothingByAnEmailWithOurSubjectAndNoKey() throws IOException {
        assumeTrue(channel == Channel.EMAIL);
        Account account = new Account(simulator.url(), "", Simulator.SENDGRID_API_KEY, "", 1, PATIENT);
        Mail keyless = new Mail(
                new Email("renewals@example.com"),
                "The same subject",
                new Email("o'brien@example.com"),
                new Content("text/plain", "Text"));
        try (Wire wire = new Wire(account, CLOCK)) {
            SendGridApi api = new SendGridApi(account, wire);
            String body = keyless.build();
            wire.lookUp(() -> api.call(Method.POST, "mail/send", body));
        }

        assertThatThrownBy(() -> provider.log().messagesOf(reminder("C-1")))
                .isInstanceOf(MessageLog.Unreadable.class)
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
    void provesNothingByAFailedLookUp(int status) {
        simulator.script((status == 0 ? Fault.dropReply() : Fault.status(status)).onLogs());

        assertThatThrownBy(() -> provider.log().messagesOf(reminder("C-1"))).isInstanceOf(MessageLog.Unreadable.class);
        assertThatThrownBy(() -> provider.log().listsAnySince(Instant.now())).isInstanceOf(MessageLog.Unreadable.class);
    }

    @Test
    void takesAWrongKeyForTroubleWithTheAccount() {
        provider.close();
        provider = provider(simulator.url(), PATIENT, "-wrong");

        assertThat(send(reminder("C-1"))).isInstanceOf(Outcome.ProviderTrouble.class);
    }

    @ParameterizedTest
    @CsvSource({"21610, OptedOut", "21611, NotSent", "21606, ProviderTrouble", "21614, Refused"})
    void readsErrorCodesOnlyFromTwilio(int code, String meaning) {
        simulator.script(Fault.status(400).code(code));

        assertThat(send(reminder("C-1")).getClass().getSimpleName())
                .isEqualTo(channel == Channel.SMS ? meaning : "Refused");
    }

    private Provider provider(URI url, Duration timeout, String typo) {
        return switch (channel) {
            case EMAIL ->
                new SendGridProvider(
                        new Account(url, "", Simulator.SENDGRID_API_KEY + typo, "renewals@example.com", 50, timeout),
                        Tenants.UNCONFIGURED,
                        CLOCK);
            case SMS ->
                new TwilioProvider(
                        new Account(
                                url,
                                Simulator.TWILIO_ACCOUNT_SID,
                                Simulator.TWILIO_AUTH_TOKEN + typo,
                                "+12025550100",
                                50,
                                timeout),
                        Tenants.UNCONFIGURED,
                        simulator.url(),
                        CLOCK);
        };
    }

    private Outcome send(Reminder reminder) {
        return prepare(reminder).make(Instant.now());
    }

    private Provider.Call prepare(Reminder reminder) {
        return provider.prepare(reminder, message(reminder.id()), Instant.now());
    }

    private static Message message(ReminderId id) {
        return new Message(
                "The same subject",
                "Grüße & 100% + the same text " + id.reference(),
                "<p>The same text</p>",
                "BEGIN:VCALENDAR",
                "");
    }

    /** Claimed just now, at noon. */
    private Reminder reminder(String contractId) {
        Instant now = Instant.now();
        LocalDate date = LocalDate.now(ZoneOffset.UTC).plusDays(30);
        ZoneId noon = ZoneOffset.ofHours(12 - now.atZone(ZoneOffset.UTC).getHour());
        Slot slot = new Slot(
                new ContractKey("acme", contractId),
                date,
                "30d",
                channel,
                channel == Channel.SMS ? Sample.PHONE : "o'brien@example.com");
        Reminder planned = Reminder.planned(slot, new Plan("evt", new Renewal(date, date, noon), now, now, null, null));
        return new Sending(PATIENT, new Settling(PATIENT), null)
                .claim(planned, Barriers.NONE, message(slot.id()).wording(), now);
    }
}
