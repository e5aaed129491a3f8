package dev.tickler.messages;

import static dev.tickler.domain.SampleContract.contract;
import static dev.tickler.messages.SampleMessages.BUILT_IN;
import static org.assertj.core.api.Assertions.assertThat;

import biweekly.Biweekly;
import biweekly.component.VEvent;
import dev.tickler.domain.SampleContract;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Step;
import dev.tickler.domain.reminder.Reminder;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EmailTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en-US | June 30, 2027       | May 31, 2027       | in 30 days    | €12,000.50
            en-GB | 30 June 2027        | 31 May 2027        | in 30 days    | €12,000.50
            de-DE | 30. Juni 2027       | 31. Mai 2027       | in 30 Tagen   | 12.000,50 €
            fr-FR | 30 juin 2027        | 31 mai 2027        | dans 30 jours | 12 000,50 €
            es-ES | 30 de junio de 2027 | 31 de mayo de 2027 | en 30 días    | 12.000,50 €
            pl    | June 30, 2027       | May 31, 2027       | in 30 days    | 12 000,50 €
            """)
    void namesTheContractAndItsDatesAsTheLocaleWritesThem(
            String locale, String renewal, String deadline, String when, String amount) {
        Message email =
                BUILT_IN.email(contract().notice(30).costing("12000.5", "EUR").speaking(locale));

        assertThat(List.of(email.subject(), email.text(), email.html()))
                .allSatisfy(
                        part -> assertThat(part).contains("Example Logistics Ltd", "C-101", renewal, deadline, when));
        assertThat(email.text().replaceAll("\\h", " ")).contains(amount);
    }

    @ParameterizedTest
    @CsvSource({
        "en,today,tomorrow,in 2 days",
        "de,heute,morgen,in 2 Tagen",
        "fr,aujourd'hui,demain,dans 2 jours",
        "es,hoy,mañana,en 2 días"
    })
    void countsDownTheLastDays(String locale, String today, String tomorrow, String inTwoDays) {
        List<String> words = List.of(today, tomorrow, inTwoDays);
        for (int days = 0; days < words.size(); days++) {
            Message email = BUILT_IN.email(contract().speaking(locale).steps(List.of(days), List.of()));
            assertThat(email.subject()).contains(words.get(days));
            assertThat(email.text()).contains(words.get(days));
        }
    }

    @Test
    void frenchWritesTheFirstOfTheMonthAsAnOrdinal() {
        Message email =
                BUILT_IN.email(contract().renewing("2027-08-31").notice(30).speaking("fr"));

        assertThat(email.text()).contains("le 31 août 2027", "le 1er août 2027");
    }

    @Test
    void aLateReminderGivesTheTrueDaysLeft() {
        Reminder stepThirty = SampleMessages.remindersOf(contract().emailOnly()).getFirst();

        Message email = BUILT_IN.composer()
                .compose(contract().terms(), stepThirty, SampleContract.at("2027-06-11T23:30-05:00"));

        assertThat(email.text()).contains("in 19 days").doesNotContain("30 days");
    }

    @ParameterizedTest
    @CsvSource({
        "America/Los_Angeles,2027-09-01T16:00Z",
        "Pacific/Auckland,2027-08-31T21:00Z",
        "Pacific/Kiritimati,2027-08-31T19:00Z",
        "Pacific/Pago_Pago,2027-09-01T20:00Z"
    })
    void theDateIsNeverADayOff(String zone, String sentAt) {
        SampleContract sample = contract().renewing("2027-10-01").in(zone).speaking("en-GB");
        Message email = BUILT_IN.email(sample);

        assertThat(SampleMessages.remindersOf(sample))
                .extracting(reminder -> reminder.plan().dueAt())
                .containsOnly(SampleContract.at(sentAt));
        assertThat(List.of(email.subject(), email.text(), email.html()))
                .allSatisfy(part -> assertThat(part).contains("1 October 2027", "in 30 days"));
        assertThat(BUILT_IN.sms(sample)).contains("1 Oct 2027", "in 30 days");
        assertThat(email.calendar()).contains("DTSTART;VALUE=DATE:20271001\r\n", "DTEND;VALUE=DATE:20271002\r\n");
    }

    @Test
    void textIsEscapedForHtmlAndLiteralEverywhereElse() {
        String name = "<b>R&D</b>; \"{{x}}\", Ltd";
        Message email = BUILT_IN.email(contract().of(name));

        assertThat(email.html())
                .contains("&lt;b&gt;R&amp;D&lt;/b&gt;; &quot;{{x}}&quot;, Ltd")
                .doesNotContain("<b>R");
        assertThat(List.of(
                        email.subject(),
                        email.text(),
                        BUILT_IN.sms(contract().of(name)),
                        entryOf(email).getSummary().getValue()))
                .allSatisfy(part -> assertThat(part).contains(name));
    }

    @Test
    void theCalendarEntryIsOnTheDeadlineAndHasOneUidForEachRenewal() {
        SampleContract sample = contract().notice(30);
        Message first = BUILT_IN.email(sample);
        Message later = BUILT_IN.email(sample.steps(List.of(7), List.of()));
        Message nextYear = BUILT_IN.email(sample.renewing("2028-06-30"));

        assertThat(first.calendar()).contains("DTSTART;VALUE=DATE:20270531\r\n");
        assertThat(entryOf(first).getUid())
                .isEqualTo(entryOf(later).getUid())
                .isNotEqualTo(entryOf(nextYear).getUid());
    }

    @Test
    void onlyTheOwnerIsToldWhoHasNotAcknowledged() {
        assertThat(BUILT_IN.escalation(contract()).subject()).startsWith("Not acknowledged: contract C-101");
        assertThat(BUILT_IN.escalation(contract()).text())
                .contains("Hello Account team,", "in 7 days", "Billing, billing@example.com, +12025550143");
        assertThat(BUILT_IN.email(contract()).text()).doesNotContain("acknowledged", SampleContract.PHONE);
    }

    @Test
    void withNoPublicUrlNothingOffersALink() {
        Message email = BUILT_IN.email(contract());

        assertThat(email.text() + email.html()).doesNotContain("http", "href", "Unsubscribe", "seen this");
        assertThat(email.unsubscribeUrl()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "fr", "es"})
    void everyLanguageHasEveryPhraseAndNoMisspeltVariable(String language) {
        Phrases phrases = Phrases.in(Locale.of(language));

        assertThat(phrases.byName().keySet())
                .isEqualTo(Phrases.in(Locale.ENGLISH).byName().keySet());
        assertThat(phrases.byName().values())
                .flatMap(TemplateTagValidator::problemsOf)
                .isEmpty();
    }

    @Test
    void theCalendarFileHasNoMethodThatItsContentTypeWouldHaveToRepeat() {
        assertThat(Biweekly.parse(BUILT_IN.email(contract()).calendar()).first().getMethod())
                .isNull();
    }

    private static VEvent entryOf(Message email) {
        return Biweekly.parse(email.calendar()).first().getEvents().getFirst();
    }

    @ParameterizedTest
    @CsvSource({
        "en, Correction: Contract, New deadline.",
        "de, Korrektur: Vertrag, Neue Frist.",
        "fr, Correction\u00a0: Le contrat, Nouveau délai.",
        "es, Corrección: El contrato, Nuevo plazo."
    })
    void marksACorrection(String language, String subject, String text) {
        SampleContract sample = SampleContract.contract().speaking(language);

        assertThat(SampleMessages.BUILT_IN
                        .asStep(Step.CORRECTION, Channel.EMAIL, sample)
                        .subject())
                .startsWith(subject);
        assertThat(SampleMessages.BUILT_IN
                        .asStep(Step.CORRECTION, Channel.SMS, sample)
                        .text())
                .startsWith(text);
    }

    @Test
    void tellsTheOwnerWhomToCallIfNobodyWillBeReminded() {
        Message email = SampleMessages.BUILT_IN.asStep(
                Step.UNCOVERED, Channel.EMAIL, SampleContract.contract().ownedBy("accounts@example.com"));

        assertThat(email.subject()).startsWith("No reminder will reach the customer: contract C-101");
        assertThat(email.text())
                .contains("please tell the customer yourself", SampleContract.PHONE, "as the owner of this contract")
                .doesNotContain("Nobody has acknowledged");
    }
}
