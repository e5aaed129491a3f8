package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.systemtests.TicklerDriver.Customer;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NormalFormIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final Customer customer = Customer.next();
    private final String mailbox = customer.email().replace("example.com", "");

    @Test
    void severalSpellingsOfAnAddressGetOneEmail() {
        tickler.post(customer.byEmail(Instant.now())
                .with(
                        "recipients",
                        Stream.of("bücher", "bu\u0308cher", "xn--bcher-kva", "bücher\u200B")
                                .map(label -> Map.of("email", mailbox + label + ".example"))
                                .toList()));

        tickler.awaitStates(customer, "email delivered");
        assertThat(tickler.received(mailbox + "xn--bcher-kva.example")).hasSize(1);
    }

    @Test
    void anOptOutUnderOneSpellingCoversTheOthers() {
        new WebhookClient(tickler.instance.url())
                .sendGrid(Map.of("event", "unsubscribe", "email", mailbox + "Bu\u0308cher.example"));

        tickler.post(customer.byEmail(Instant.now()).to(mailbox + "xn--bcher-kva.example"));

        tickler.awaitStates(customer, "email skipped opted-out");
        assertThat(tickler.api
                        .get("/v1/tenants/acme/suppressions/" + ApiClient.encode("\u200E" + mailbox + "bücher.example"))
                        .path("items"))
                .hasSize(1);
    }

    @Test
    void anIdWithAnInvisibleCharacterNamesTheSameContract() {
        Instant tomorrow = Instant.now().plus(Duration.ofDays(1));
        tickler.post(customer.byEmail(tomorrow).with("contractId", "\uFEFF" + customer.contractId()));
        SampleEvent cancel = SampleEvent.cancel(customer.contractId() + "\u200B");

        assertThat(tickler.post(cancel)).isEqualTo("accepted");

        assertThat(tickler.post(cancel)).isEqualTo("duplicate");
        assertThat(tickler.states(customer)).containsExactly("email skipped cancelled");
        assertThat(tickler.contract("\u2060" + customer.contractId())
                        .path("contractId")
                        .asString())
                .isEqualTo(customer.contractId());
    }
}
