package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.simulator.Fault;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The client commands, each as a process of its own. */
class CommandsIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();
    private final Map<String, String> settings = new HashMap<>(tickler.clientSettings());

    @TempDir
    Path folder;

    @Test
    void anOperatorRedrivesByCauseThenFindsAndErasesTheContract() throws IOException {
        tickler.simulator.script(Fault.status(400).to(customer.email()).times(1));
        tickler.post(customer.byEmail(Instant.now()).with("tenantId", "shell").with("customer", "Müller & Söhne"));
        String id = tickler.awaitDeadLetter(customer).path("id").asString();
        settings.put(
                "TICKLER_API_KEY",
                run(0, "keys create shell-user --role operate --tenant shell").strip());

        assertThat(run(0, "dead-letters causes")).containsPattern("1 +rejected +email +http-400");
        assertThat(run(0, "dead-letters redrive --code http-400"))
                .isEqualTo("Tickler will redrive 1 of 1, over about 1 s.\n");
        tickler.awaitMessage(customer.email());
        assertThat(run(0, "dead-letters show " + id))
                .contains("(closed)", "HTTP 400")
                .containsPattern("shell-user +redrive");
        assertThat(ApiClient.JSON
                        .readTree(run(0, "contracts list muller --json"))
                        .at("/items/0/customer")
                        .asString())
                .isEqualTo("Müller & Söhne");
        run(0, "contracts erase --tenant shell --yes " + customer.contractId());
        assertThat(run(0, "contracts show --tenant shell " + customer.contractId()))
                .containsPattern("Status +erased")
                .doesNotContain(customer.email());
    }

    @Test
    void tellsFailuresApartByTheirExitCodes() throws IOException {
        assertThat(run(2, "dead-letters discard")).contains("--all");
        assertThat(run(4, "contracts show nothing --tenant acme")).contains("has no contract");
        settings.put("TICKLER_API_KEY", "wrong");
        assertThat(run(5, "status")).contains("API key");
    }

    @Test
    void completesSubcommandsAndOptions() throws IOException {
        assertThat(run(0, "generate-completion")).contains("complete -F", "causes", "--may-duplicate");
    }

    private String run(int exitCode, String arguments) throws IOException {
        try (TicklerProcess command = new TicklerProcess(folder, settings, arguments.split(" ", -1))) {
            assertThat(command.exitCode()).as(command::err).isEqualTo(exitCode);
            return exitCode == 0 ? command.out() : command.err();
        }
    }
}
