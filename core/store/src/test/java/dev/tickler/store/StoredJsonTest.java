package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.calendar.ScheduleOverrides;
import dev.tickler.domain.contract.ContractOwner;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.contract.RenewalStop;
import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.MessageText;
import dev.tickler.domain.reminder.ProviderStatus;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Pins the JSON in the database. If this has to change, existing databases need a migration. */
class StoredJsonTest {
    private static final LocalDate DATE = LocalDate.parse("2027-06-30");
    private static final Instant START = Instant.parse("2027-05-31T14:00:00.123Z");
    private static final Instant END = Instant.parse("2027-05-31T14:00:01Z");

    @Test
    void terms() {
        ContractTerms terms = new ContractTerms(
                "Müller AG",
                DATE,
                30,
                Period.ofYears(1),
                ZoneId.of("Europe/Zurich"),
                Locale.forLanguageTag("de-CH"),
                new Money(new BigDecimal("12000.00"), Currency.getInstance("CHF")),
                List.of(new Recipient("Ann", "ann@example.com", "+12025550143", true)),
                new ContractOwner("Bo", "bo@example.com"),
                new ScheduleOverrides("short", List.of(30), List.of(7), LocalTime.of(10, 30), false, List.of(END)),
                new Policy(List.of(90, 60), List.of(1), LocalTime.of(9, 0), true, List.of(DATE), 7),
                Map.of("plan", "Enterprise"));
        String json = """
                {"customer":"Müller AG","renewalDate":"2027-06-30","noticeDays":30,"renewsEvery":"P1Y",\
                "timeZone":"Europe/Zurich","locale":"de-CH","price":{"amount":12000.00,"currency":"CHF"},\
                "recipients":[{"name":"Ann","email":"ann@example.com","phone":"+12025550143","smsConsent":true}],\
                "owner":{"name":"Bo","email":"bo@example.com"},\
                "schedule":{"policy":"short","daysBefore":[30],"smsDaysBefore":[7],"sendAt":"10:30:00",\
                "businessDays":false,"remindAt":["2027-05-31T14:00:01Z"]},\
                "policy":{"daysBefore":[90,60],"smsDaysBefore":[1],"sendAt":"09:00:00","businessDays":true,\
                "holidays":["2027-06-30"],"escalateDaysBefore":7},"fields":{"plan":"Enterprise"}}""";

        assertThat(StoredTerms.toJson(terms)).isEqualTo(json);
        assertThat(StoredTerms.fromJson(json)).isEqualTo(terms);
    }

    @Test
    void stops() {
        List<RenewalStop> stops = List.of(new RenewalStop(DATE, Reason.WORKFLOW_CANCELLED, END, "admin", "0a"));
        String json = """
                [{"renewalDate":"2027-06-30","reason":"workflow-cancelled","at":"2027-05-31T14:00:01Z",\
                "by":"admin","reminderId":"0a"}]""";

        assertThat(StoredStop.toJson(stops)).isEqualTo(json);
        assertThat(StoredStop.fromJson(json)).isEqualTo(stops);
    }

    @Test
    void attempts() {
        List<Attempt> attempts = List.of(new Attempt(
                START,
                END,
                Attempt.Result.NOT_SENT,
                "http-429",
                "HTTP 429",
                "m-1",
                new MessageText("Subject", "Text", "Müller AG"),
                DATE,
                "a1"));
        String json = """
                [{"startedAt":"2027-05-31T14:00:00.123Z","endedAt":"2027-05-31T14:00:01Z","result":"not-sent",\
                "code":"http-429","answer":"HTTP 429","messageId":"m-1",\
                "wording":{"subject":"Subject","text":"Text","customer":"Müller AG"},\
                "deadline":"2027-06-30","account":"a1"}]""";

        assertThat(StoredAttempt.toJson(attempts)).isEqualTo(json);
        assertThat(StoredAttempt.fromJson(json, DATE.plusDays(1))).isEqualTo(attempts);
        assertThat(StoredAttempt.toJson(List.of()))
                .as("the text that queries compare with")
                .isEqualTo("[]");
    }

    @Test
    void anAttemptOfRelease010TakesTheDeadlineOfItsReminder() {
        String json = """
                [{"startedAt":"2027-05-31T14:00:00.123Z","endedAt":null,"result":"unknown","answer":"",\
                "messageId":null,"wording":{"subject":"","text":""}}]""";

        assertThat(StoredAttempt.fromJson(json, DATE))
                .containsExactly(new Attempt(
                        START, null, Attempt.Result.UNKNOWN, "none", "", null, MessageText.NONE, DATE, null));
    }

    @Test
    void providerStatus() {
        ProviderStatus status = new ProviderStatus(Channel.SMS, ProviderStatus.Health.FAILING, START, END, "http-401");
        String json = """
                {"channel":"sms","state":"failing","since":"2027-05-31T14:00:00.123Z",\
                "lastCallAt":"2027-05-31T14:00:01Z","lastAnswer":"http-401"}""";

        assertThat(StoredProviderStatus.toJson(status)).isEqualTo(json);
        assertThat(StoredProviderStatus.fromJson(json)).isEqualTo(status);
    }

    @Test
    void enumSpellings() {
        assertThat(spellings(Attempt.Result.values()))
                .contains("unknown", "not-sent", "excused", "refused", "accepted", "delivered", "bounced");
        assertThat(spellings(Reason.values())).contains("acknowledged", "waived", "workflow-cancelled");
        assertThat(spellings(ProviderStatus.Health.values())).contains("healthy", "failing");
        assertThat(spellings(Channel.values())).contains("email", "sms");
    }

    private static Stream<String> spellings(Enum<?>[] values) {
        return Stream.of(values).map(EnumCodes::of);
    }
}
