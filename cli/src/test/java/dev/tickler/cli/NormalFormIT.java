package dev.tickler.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.Driver.Customer;
import dev.tickler.cli.client.Api;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NormalFormIT {
    private final Installed tickler = Installed.shared();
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
        new SignedPosts(tickler.stack.url())
                .sendGrid(Map.of("event", "unsubscribe", "email", mailbox + "Bu\u0308cher.example"));

        tickler.post(customer.byEmail(Instant.now()).to(mailbox + "xn--bcher-kva.example"));

        tickler.awaitStates(customer, "email skipped opted-out");
        assertThat(tickler.api
                        .get("/v1/tenants/acme/suppressions/" + Api.encode("\u200E" + mailbox + "bücher.example"))
                        .path("items"))
                .hasSize(1);
    }
}
