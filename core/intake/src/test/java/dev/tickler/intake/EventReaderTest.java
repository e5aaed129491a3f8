package dev.tickler.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.fields.JsonInput;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalTime;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class EventReaderTest {
    private static final Instant NOW = Instant.parse("2027-01-02T10:00:00Z");
    private static final String EVENT = """
            { "eventId": "evt-1001", "type": "contract.upserted", "occurredAt": "2027-01-02T10:00:00Z",
              "tenantId": "acme", "contractId": "C-101", "customer": "Example Logistics Ltd",
              "renewalDate": "2027-06-30", "noticeDays": 30, "renewsEvery": "P1Y",
              "timeZone": "America/Chicago", "locale": "en-US", "amount": "12000.00", "currency": "USD",
              "recipients": [{ "name": "Billing", "email": "Billing@Example.com", "phone": "+1 (202) 555-0143", "smsConsent": true }],
              "owner": { "name": "Account team", "email": "accounts@example.com" },
              "policy": "default",
              "schedule": { "daysBefore": [30, 7], "smsDaysBefore": [7], "sendAt": "09:00", "businessDays": false },
              "fields": { "plan": "Enterprise", "seats": 40 } }""";

    @Test
    void readsEveryFieldAndNormalisesAddresses() {
        ContractTerms terms = valid("{}").terms();

        assertThat(terms.recipients())
                .containsExactly(new Recipient("Billing", "billing@example.com", "+12025550143", true));
        assertThat(terms.renewals().upcoming(NOW).findFirst().orElseThrow().deadline())
                .isEqualTo("2027-05-31");
        assertThat(terms.timetable().policy())
                .isEqualTo(new Policy(List.of(30, 7), List.of(7), LocalTime.of(9, 0), false, List.of(), 7));
        assertThat(terms.price()).isEqualTo(new Money(new BigDecimal("12000.00"), Currency.getInstance("USD")));
        assertThat(terms.fields()).isEqualTo(Map.of("plan", "Enterprise", "seats", "40"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"noticeDay": 30}                                  | noticeDay is not a known field
            {"schedule": {"sendat": "10:00"}}                  | schedule.sendat is not a known field
            {"noticeDays": "30"}                               | noticeDays must be a whole number from 0 to 3650
            {"noticeDays": 1.5}                                | noticeDays must be a whole number
            {"noticeDays": -1}                                 | noticeDays must be a whole number
            {"type": "contract.deleted"}                       | type must be contract.upserted or contract.cancelled
            {"occurredAt": "2027-01-02T10:00:00"}              | occurredAt must be a time with its offset
            {"occurredAt": "2027-06-30T00:00:00Z"}             | occurredAt is more than a day in the future
            {"tenantId": "a/b"}                                | tenantId must be up to 64 letters
            {"contractId": "a\\u0000b"}                        | contractId must be one line
            {"customer": "  "}                                 | customer is required
            {"renewalDate": "2027-02-30"}                      | renewalDate must be a date
            {"renewalDate": "1970-01-01"}                      | renewalDate must be in the years
            {"renewsEvery": "P0D"}                             | renewsEvery must be a period
            {"timeZone": "America/Gotham"}                     | timeZone must be a time zone
            {"timeZone": null}                                 | timeZone is required
            {"locale": "english"}                              | locale must be a language tag
            {"amount": "12,000"}                               | amount must be a plain decimal number
            {"amount": 1e999999999}                            | amount must be a plain decimal number
            {"currency": "dollar"}                             | currency must be a currency code
            {"policy": "gold"}                                 | policy must be one of the configured policies: default
            {"recipients": []}                                 | recipients must have at least one recipient
            {"recipients": [{"name": "A"}]}                    | recipients[0] needs an email or a phone
            {"recipients": [{"email": "a@example.com, b@x.y"}]}| recipients[0].email must be one email address
            {"recipients": [{"email": "A <a@example.com>"}]}   | recipients[0].email must be one email address
            {"recipients": [{"phone": "+1202"}]}               | recipients[0].phone must be a phone number
            {"recipients": [{"phone": "06 39 98 12 34"}]}      | recipients[0].phone is a national number, so give the country
            {"schedule": {"remindAt": []}}                     | schedule.remindAt must have at least one instant
            {"schedule": {"remindAt": ["2027-01-03T00:00Z"], "daysBefore": [1]}} | schedule.remindAt replaces the steps
            {"fields": {"a": {"b": 1}}}                        | fields.a must be text or a number
            """)
    void namesTheFieldAndTheCause(String change, String errorMessage) {
        assertThat(problems(change)).singleElement().asString().startsWith(errorMessage);
    }

    @Test
    void namesEveryBadFieldAtOnce() {
        assertThat(problems("""
                {"timeZone": "Mars", "renewalDate": 5, "recipients": [{"email": "nobody"}], "extra": 1}"""))
                .extracting(FieldError::field)
                .containsExactlyInAnyOrder("timeZone", "renewalDate", "recipients[0].email", "extra");
    }

    @Test
    void readsANationalNumberByTheCountry() {
        ContractTerms terms = valid("""
                {"country": "fr", "recipients": [{"phone": "06 39 98 12 34"}]}""").terms();

        assertThat(terms.recipients().getFirst().phone()).isEqualTo("+33639981234");
    }

    @Test
    void keepsLineBreaksOutOfNames() {
        assertThat(valid("{\"customer\": \"A\\r\\nBcc: x\"}").terms().customer())
                .isEqualTo("A  Bcc: x");
    }

    @Test
    void acceptsACancelWithInvalidContractFields() {
        assertThat(valid("{\"type\": \"contract.cancelled\", \"timeZone\": \"Mars\"}")
                        .cancels())
                .isTrue();
    }

    @Test
    void roundsAnInstantUpSoThatItIsNeverEarly() {
        ContractTerms terms = valid("{\"schedule\": {\"remindAt\": [\"2027-01-03T00:00:00.0001Z\"]}}")
                .terms();

        assertThat(terms.schedule().remindAt()).containsExactly(Instant.parse("2027-01-03T00:00:00.001Z"));
    }

    @Test
    void fingerprintsContentAndNotLayout() {
        assertThat(JsonInput.fingerprint(parse("{\"a\": 1, \"b\": [2]}")))
                .isEqualTo(JsonInput.fingerprint(parse("{\"b\":[2],\"a\":1}")));
        assertThat(valid("{}").fingerprint())
                .isNotEqualTo(valid("{\"noticeDays\": 31}").fingerprint());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'a': 1            | is not valid JSON at line 1, column 8: Unexpected end-of-input: expected close marker for Object
            {'a': 1, 'a': 2}   | is not valid JSON at line 1, column 13: Duplicate Object property
            {} {}              | is not valid JSON at line 1, column 4: Trailing token
            " "                | is empty
            """)
    void saysWhereJsonIsBroken(String text, String errorMessage) {
        assertThatThrownBy(() -> parse(text.replace('\'', '"')))
                .hasMessageStartingWith(errorMessage)
                .hasMessageNotContaining("`");
    }

    @Test
    void refusesDeepNesting() {
        assertThatThrownBy(() -> parse("[".repeat(100_000)))
                .hasMessageContaining("nesting depth (33) exceeds the maximum allowed");
    }

    private static ContractEvent valid(String change) {
        return ((EventReader.Valid) read(change)).event();
    }

    private static List<FieldError> problems(String change) {
        return ((EventReader.Invalid) read(change)).problems();
    }

    private static EventReader.ReadResult read(String change) {
        return new EventReader(Tenants.UNCONFIGURED)
                .read(((ObjectNode) parse(EVENT)).setAll((ObjectNode) parse(change)), NOW);
    }

    private static JsonNode parse(String json) {
        return JsonInput.parse(json.getBytes(UTF_8));
    }
}
