package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.reminder.SignedLinks;
import dev.tickler.simulator.Fault;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProofIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();

    @Test
    void listsEveryAttemptAsTextForAContractAndForItsTenant(@TempDir Path folder) throws IOException {
        String name = "=1+1, \"Müller\"";
        // Put more than one page of contracts before it, so that the export has to page.
        tickler.api.post(
                "/v1/events/batch",
                IntStream.range(0, 250)
                        .mapToObj(n -> SampleEvent.cancel("A-" + n)
                                .with("tenantId", "proved")
                                .json())
                        .toList());
        tickler.simulator.script(Fault.status(429).to(customer.email()).times(1));
        tickler.post(customer.byEmail(Instant.now(), Instant.now().plus(Duration.ofDays(9)))
                .with("tenantId", "proved")
                .with("customer", name));
        String text = SignedLinks.redact(tickler.awaitMessage(customer.email()).text());

        String csv = TicklerDriver.eventually()
                .until(
                        () -> fetch("/v1/tenants/proved/contracts/" + customer.contractId() + "/proof"),
                        file -> file.contains(",delivered,"));

        CSVFormat format = CSVFormat.RFC4180.builder().setHeader().get();
        assertThat(format.parse(new StringReader(csv)).getRecords())
                .extracting(row -> List.of(row.get("customer"), row.get("to"), row.get("result"), row.get("text")))
                .containsExactly(
                        List.of("'" + name, customer.email(), "not-sent", text),
                        List.of("'" + name, customer.email(), "delivered", text));
        try (TicklerProcess command =
                new TicklerProcess(folder, tickler.clientSettings(), "contracts", "proof", "--tenant", "proved")) {
            assertThat(command.exitCode()).as(command::err).isZero();
            assertThat(command.out()).isEqualTo(csv);
        }
    }

    @Test
    void givesTheCustomersNameAsItWasSent() {
        Instant now = Instant.now();
        tickler.post(customer.byEmail(now).with("customer", "Former Name Ltd"));
        tickler.awaitStates(customer, "email delivered");

        tickler.post(customer.byEmail(now).with("customer", "Later Name Ltd"));

        assertThat(fetch("/v1/tenants/acme/contracts/" + customer.contractId() + "/proof"))
                .contains(",Former Name Ltd,")
                .doesNotContain("Later Name");
    }

    @Test
    void theCommandWritesNothingForAnUnknownContract(@TempDir Path folder) throws IOException {
        try (TicklerProcess command = new TicklerProcess(
                folder, tickler.clientSettings(), "contracts", "proof", "none", "--tenant", "proved")) {
            assertThat(command.exitCode()).isNotZero();
            assertThat(command.err()).contains("has no contract none");
            assertThat(command.out()).isEmpty();
        }
    }

    private String fetch(String path) {
        return tickler.api.send("GET", path, "").text();
    }
}
