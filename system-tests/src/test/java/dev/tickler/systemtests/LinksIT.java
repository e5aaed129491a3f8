package dev.tickler.systemtests;

import static dev.tickler.systemtests.AnonymousClient.FORM;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.simulator.Call;
import dev.tickler.systemtests.TicklerDriver.Customer;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LinksIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final Customer customer = Customer.next();
    private final Instant now = Instant.now();
    private final Instant nextWeek = now.plus(Duration.ofDays(7));

    @Test
    void theEmailCarriesOneClickHeadersAndTheDeadline() {
        Call email = send(customer.byEmail(now));
        JsonNode mail = ApiClient.JSON.readTree(email.request());

        assertThat(mail.at("/headers/List-Unsubscribe").asString()).isEqualTo("<" + link(email, "unsubscribe") + ">");
        assertThat(mail.at("/headers/List-Unsubscribe-Post").asString()).isEqualTo("List-Unsubscribe=One-Click");
        assertThat(email.html()).contains(link(email, "unsubscribe"), link(email, "acknowledge"));
        assertThat(mail.at("/attachments/0/type").asString()).isEqualTo("text/calendar");
        String deadline =
                tickler.contract(customer.contractId()).path("deadline").asString();
        assertThat(new String(
                        Base64.getDecoder()
                                .decode(mail.at("/attachments/0/content").asString()),
                        UTF_8))
                .contains("DTSTART;VALUE=DATE:" + deadline.replace("-", ""));
    }

    @Test
    void aMailScannerThatFollowsTheLinksChangesNothing() throws Exception {
        Call email = send(customer.byEmail(now, nextWeek).with("locale", "de").with("customer", "<b>Söhne</b>"));

        for (String purpose : List.of("acknowledge", "unsubscribe")) {
            HttpResponse<String> page = AnonymousClient.get(link(email, purpose));
            assertThat(page.statusCode()).isEqualTo(200);
            assertThat(page.body())
                    .contains("lang=\"de\"", "Erinnerungen", "<form method=\"post\">")
                    .doesNotContain("<b>", "http");
        }

        assertNothingChanged();
    }

    @Test
    void aBadSignatureGetsAPlainPageAndChangesNothing() throws Exception {
        Call email = send(customer.byEmail(now, nextWeek));
        String acknowledge = link(email, "acknowledge");

        for (String url : List.of(
                acknowledge.replace("acknowledge", "unsubscribe"),
                link(email, "unsubscribe").replace("unsubscribe", "acknowledge"),
                acknowledge.substring(0, acknowledge.length() - 40))) {
            assertThat(List.of(AnonymousClient.get(url), AnonymousClient.post(url, FORM, "")))
                    .allSatisfy(page -> {
                        assertThat(page.statusCode()).isEqualTo(404);
                        assertThat(page.body())
                                .contains("This link does not work")
                                .doesNotContain(customer.contractId(), "<form");
                    });
        }

        assertNothingChanged();
    }

    @Test
    void aRepeatedOneClickUnsubscribeStoresOneOptOutAndDoesNotRedirect() throws Exception {
        String url = link(send(customer.byEmail(now)), "unsubscribe");
        String multipart =
                "--b\r\nContent-Disposition: form-data; name=\"List-Unsubscribe\"\r\n\r\nOne-Click\r\n--b--\r\n";

        assertThat(AnonymousClient.post(url, "multipart/form-data; boundary=b", multipart)
                        .statusCode())
                .isEqualTo(200);
        JsonNode afterTheFirst = optOuts();
        assertThat(AnonymousClient.post(url, FORM, "List-Unsubscribe=One-Click").statusCode())
                .isEqualTo(200);

        assertThat(optOuts()).hasSize(1).isEqualTo(afterTheFirst);
        Customer otherContract = Customer.next();
        tickler.post(otherContract.byEmail(Instant.now()).to(customer.email()));
        tickler.awaitStates(otherContract, "email skipped opted-out");
        assertThat(tickler.received(customer.email())).hasSize(1);
    }

    @Test
    void acknowledgingStopsTheRestOfThatRenewal() throws Exception {
        String url = link(send(customer.byBoth(now, nextWeek)), "acknowledge");
        tickler.awaitMessage(customer.phone());

        assertThat(AnonymousClient.post(url, FORM, "").body()).contains("Thank you");
        JsonNode stopped = tickler.contract(customer.contractId()).path("stopped");
        assertThat(AnonymousClient.post(url, FORM, "").statusCode()).isEqualTo(200);

        tickler.awaitStates(
                customer, "email delivered", "sms delivered", "email skipped acknowledged", "sms skipped acknowledged");
        assertThat(tickler.contract(customer.contractId()).path("stopped"))
                .hasSize(1)
                .isEqualTo(stopped);
        assertThat(AnonymousClient.get(url).body()).contains("Thank you").doesNotContain("<form");
    }

    @Test
    void acknowledgingSkipsTheEscalationToTheOwner() throws Exception {
        String url = link(send(customer.byEmail(now)), "acknowledge");
        tickler.post(customer.byEmail()
                .with("schedule", Map.of("daysBefore", List.of(1)))
                .with("owner", Map.of("email", Customer.next().email())));
        tickler.awaitStates(customer, "email delivered", "email scheduled", "email scheduled");

        AnonymousClient.post(url, FORM, "");

        tickler.awaitStates(customer, "email delivered", "email skipped acknowledged", "email skipped acknowledged");
    }

    @Test
    void aLinkFromAnEarlierRenewalDoesNotStopALaterOne() throws Exception {
        String url = link(send(customer.byEmail(now)), "acknowledge");
        tickler.post(customer.byEmail(nextWeek)
                .with("renewalDate", LocalDate.now(ZoneOffset.UTC).plusYears(1).toString()));

        assertThat(AnonymousClient.post(url, FORM, "").statusCode()).isEqualTo(200);

        tickler.awaitStates(customer, "email delivered", "email scheduled");
    }

    @Test
    void aKeyHolderIsShownNoWorkingLink() {
        SampleEvent event = customer.byEmail(now, nextWeek);
        Call email = send(event);
        String contract = "/v1/tenants/acme/contracts/" + customer.contractId();

        assertThat(List.of(
                        tickler.api.send("POST", "/v1/preview", event.json().toString()),
                        tickler.api.send("GET", contract, ""),
                        tickler.api.send("GET", contract + "/proof", "")))
                .allSatisfy(answer -> assertThat(answer.text())
                        .contains("/links/acknowledge/redacted", "/links/unsubscribe/redacted")
                        .doesNotContainPattern("/links/\\w+/[0-9a-f]{32}"));
        assertThat(AnonymousClient.get(link(email, "acknowledge")).statusCode()).isEqualTo(200);
    }

    @Test
    void theUnsubscribePageSaysWhenItIsDoneAlready() {
        String url = link(send(customer.byEmail(now)), "unsubscribe");

        AnonymousClient.post(url, FORM, "");

        assertThat(AnonymousClient.get(url).body())
                .contains("You are unsubscribed")
                .doesNotContain("<form");
    }

    @Test
    void theAcknowledgePageGivesTheCurrentDeadline() {
        SampleEvent first = customer.byEmail(now).with("renewalDate", "2090-06-30");
        String url = link(send(first.with("noticeDays", 10)), "acknowledge");

        tickler.post(customer.byEmail(now).with("renewalDate", "2090-06-30").with("noticeDays", 20));
        assertThat(AnonymousClient.get(url).body()).contains("give notice is June 10, 2090", "<form");

        tickler.post(
                customer.byEmail(nextWeek).with("renewalDate", "2090-05-31").with("noticeDays", 20));
        assertThat(AnonymousClient.get(url).body())
                .contains("out of date", "renews on May 31, 2090", "give notice is May 11, 2090")
                .doesNotContain("June", "<form");
    }

    private Call send(SampleEvent event) {
        tickler.post(event);
        return tickler.awaitMessage(customer.email());
    }

    private void assertNothingChanged() {
        tickler.awaitStates(customer, "email delivered", "email scheduled");
        assertThat(optOuts()).isEmpty();
    }

    private JsonNode optOuts() {
        return tickler.api
                .get("/v1/tenants/acme/suppressions/" + customer.email())
                .path("items");
    }

    static String link(Call email, String purpose) {
        return Pattern.compile("http\\S+/links/" + purpose + "/\\S+")
                .matcher(email.text())
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }
}
