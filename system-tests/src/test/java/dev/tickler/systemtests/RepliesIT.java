package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RepliesIT {
    private static final String MARKUP = "<b>Cancel</b> my contract, bitte schön";

    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();

    @Test
    void anOptOutInASentenceStopsTheNextText() {
        reply("STOP please");

        tickler.post(customer.byBoth(Instant.now()));

        tickler.awaitStates(customer, "email delivered", "sms skipped opted-out");
    }

    @Test
    void aTenantsKeySeesOnlyRepliesFromNumbersThatItHasTexted() {
        tickler.post(customer.byBoth(Instant.now()).with("tenantId", "texted"));
        tickler.post(customer.byBoth(Instant.now().plus(Duration.ofDays(9))).with("tenantId", "not-yet"));
        tickler.awaitMessage(customer.phone());
        ApiClient texted = tickler.withKey("replies-texted", "operate", "texted");
        ApiClient notYet = tickler.withKey("replies-not-yet", "read", "not-yet");

        String id = reply("cancel my contract");

        assertThat(texted.get("/v1/replies").path("items"))
                .singleElement()
                .asString()
                .contains(id, customer.phone(), "cancel my contract", "none");
        assertThat(notYet.get("/v1/replies").path("items")).isEmpty();
        assertThat(notYet.send("GET", "/v1/replies?tenant=texted", "").status()).isEqualTo(403);
        assertThat(texted.send("DELETE", "/v1/replies/" + id, "").status()).isEqualTo(403);
    }

    @Test
    void anOperatorReadsAReplyInTheConsoleAndTheShellAndErasesIt(@TempDir Path folder) throws IOException {
        reply("Unsubscribe me");
        String id = reply(MARKUP);

        try (Browser browser = new Browser();
                TicklerProcess list = new TicklerProcess(folder, tickler.clientSettings(), "replies", "list")) {
            browser.driver.get(tickler.instance.signInLink());
            browser.follow("Replies");
            assertThat(browser.all("tbody tr"))
                    .anySatisfy(row -> assertThat(row).contains(customer.phone(), MARKUP, "Left for you"));
            assertThat(list.exitCode()).as(list::err).isZero();
            assertThat(list.out()).contains(id, MARKUP).containsPattern("stop +Unsubscribe me");
        }
        try (TicklerProcess erase = new TicklerProcess(folder, tickler.clientSettings(), "replies", "erase", id)) {
            assertThat(erase.exitCode()).as(erase::err).isZero();
        }
        assertThat(tickler.api.get("/v1/replies").toString()).doesNotContain(id);
    }

    private String reply(String text) {
        String id = "SM" + UUID.randomUUID().toString().replace("-", "");
        new WebhookClient(tickler.instance.url())
                .twilio("/webhooks/twilio/inbound", Map.of("MessageSid", id, "From", customer.phone(), "Body", text));
        return id;
    }
}
