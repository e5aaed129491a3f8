package dev.tickler.messages;

import static dev.tickler.domain.SampleContract.contract;
import static dev.tickler.messages.SampleMessages.BUILT_IN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.SampleContract;
import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.Tenant;
import dev.tickler.intake.config.Tenants;
import java.net.URI;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.NumericChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SmsTest {
    /**
     * A subset of GSM-7, listed independently of the code under test. Each counts as one of a segment's 160 characters.
     */
    private static final String ONE_SEGMENT = "[A-Za-z0-9 .,:()&'/_èéùìòàäöñüßÄÖÑÜÉÇ-]{1,160}";

    private static final SampleMessages FROM_ACME = new SampleMessages(new MessageComposer(new Tenants(
            Map.of(),
            new Tenant(new Tenant.Sender("Acme", null, null, null), null, null, Locale.US, "default", List.of()),
            Map.of())));

    @Test
    void namesTheSenderAndTheContractAndSaysHowToOptOut() {
        assertThat(FROM_ACME.sms(contract().notice(30)))
                .matches(
                        "Acme: Contract C-101 \\(Example Logistics Ltd\\) renews Jun 30, 2027\\. Notice due in 30 days\\. "
                                + "Reply STOP to opt out\\. Ref [0-9A-F]{8}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en-US", "de-DE", "fr-FR", "es-ES"})
    void anOrdinaryNameIsNotShortened(String locale) {
        SampleContract sample = contract("C-2027-0101")
                .of("Müller & Söhne Logistik GmbH")
                .renewing("2027-08-31")
                .notice(30)
                .speaking(locale);

        assertThat(FROM_ACME.sms(sample)).matches(ONE_SEGMENT).contains("Müller & Söhne Logistik GmbH", "STOP");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en-US", "de-DE", "fr-FR", "es-ES"})
    void anAlphanumericSenderOffersALinkSinceNobodyCanReply(String locale) {
        assertThat(from("Acme").sms(contract().speaking(locale)))
                .doesNotContain("STOP")
                .contains("Example Logistics Ltd")
                .containsPattern("https://tickler.example.com/links/unsubscribe/\\w+/\\w+ Ref ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"+12025550100", "12345", "MG00000000000000000000000000000000"})
    void otherSendersTakeReplies(String sender) {
        assertThat(from(sender).sms(contract())).contains("Reply STOP").doesNotContain("http");
    }

    @Test
    void aNameLosesOnlyTheAccentsThatWouldCostASegment() {
        assertThat(BUILT_IN.sms(contract().of("L’Hôtel Gómez-Muñoz et Frères")))
                .contains("L'Hotel Gomez-Muñoz et Frères");
        assertThat(BUILT_IN.sms(contract().of("ООО Майский"))).contains("ООО Майский");
    }

    @Test
    void bracketsCountDouble() {
        String sms = BUILT_IN.sms(contract().of("[".repeat(100)));

        assertThat(sms.replace("[", "[[")).hasSizeBetween(159, 160).contains("...");
    }

    @Property(tries = 400, seed = "4")
    void fitsOneSegmentInEveryLanguageOnEveryDate(
            @ForAll("locales") String locale,
            @ForAll("latinNames") String name,
            @ForAll @AlphaChars @NumericChars @StringLength(min = 1, max = 28) String id,
            @ForAll @IntRange(max = 365) int day,
            @ForAll @IntRange(max = 60) int notice,
            @ForAll @IntRange(max = 180) int step) {
        SampleContract sample = contract(id)
                .of(name)
                .speaking(locale)
                .renewing(LocalDate.parse("2028-01-01").plusDays(day).toString())
                .notice(notice)
                .steps(List.of(), List.of(step));

        assertThat(FROM_ACME.sms(sample))
                .matches(ONE_SEGMENT)
                .contains(id, "STOP", "2028", step > 1 ? " " + step + " " : "");
    }

    @Property(tries = 200, seed = "4")
    void noTextGoesPastTwiliosLimitOrIsCutInsideACharacter(
            @ForAll @IntRange(max = 3) int letters, @ForAll @IntRange(max = 2000) int faces) {
        String text = "a".repeat(letters) + "😀".repeat(faces);

        String sms = SmsText.fit("", "Example", (sender, customer) -> text, " Ref 0123ABCD", GsmAlphabet.SEGMENT);

        assertThat(sms).hasSizeLessThanOrEqualTo(1600).endsWith(" Ref 0123ABCD").doesNotContainPattern("\\p{Cs}");
    }

    @Provide
    Arbitrary<String> locales() {
        return Arbitraries.of(
                "en-US", "en-GB", "en-IN", "de-DE", "de-AT", "de-CH", "fr-FR", "fr-CA", "fr-CH", "es-ES", "es-MX",
                "es-AR", "es-CO", "pt-BR", "ja-JP");
    }

    @Provide
    Arbitrary<String> latinNames() {
        return Arbitraries.strings()
                .alpha()
                .withChars(" &.-’\u00a0áâçéêëíîñóôúûüßœÁÈ")
                .ofMinLength(1)
                .ofMaxLength(300);
    }

    private static SampleMessages from(String sender) {
        return new SampleMessages(new MessageComposer(
                new ConfigFile(Tenants.UNCONFIGURED, null),
                new LinkSigner(URI.create("https://tickler.example.com"), "secret"),
                sender));
    }
}
