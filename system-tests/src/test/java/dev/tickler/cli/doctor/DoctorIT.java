package dev.tickler.cli.doctor;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.util.Durations;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.run.SimulatorWiring;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.LocalPostgres;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.Simulator;
import dev.tickler.store.Database;
import dev.tickler.systemtests.EmbeddedTickler;
import dev.tickler.systemtests.TicklerProcess;
import io.temporal.api.workflowservice.v1.RegisterNamespaceRequest;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoctorIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();

    @TempDir
    Path folder;

    @Test
    void findsARunningInstanceByItsDataFolderAndSendsNothing() throws IOException {
        eventually()
                .until(
                        () -> TemporalChecks.of(tickler.instance.settings()),
                        checks -> checks.stream().allMatch(check -> check.fix() == null));
        try (TicklerProcess doctor = new TicklerProcess(
                folder,
                Map.of(),
                "doctor",
                "--json",
                "--data",
                tickler.instance.data().toString())) {
            assertThat(doctor.exitCode()).as(doctor::out).isZero();
            assertThat(doctor.err()).isEmpty();
            assertThat(ApiClient.JSON
                            .readTree(doctor.out())
                            .path("checks")
                            .valueStream()
                            .filter(check -> check.path("status").asString().equals("ok"))
                            .map(check -> check.path("name").asString()))
                    .containsExactly(
                            "database",
                            "namespace",
                            "search attributes",
                            "workers",
                            "SendGrid",
                            "SendGrid log",
                            "SendGrid webhook",
                            "Twilio",
                            "Twilio log",
                            "public URL",
                            "mirror queue",
                            "events queue",
                            "events DLQ");
        }
        assertThat(tickler.instance.data().resolve("addresses.properties"))
                .content()
                .doesNotContain(
                        EmbeddedTickler.STRIPE_SECRET, tickler.clientSettings().get("TICKLER_API_KEY"));
    }

    @Test
    void reportsEveryFailureWithItsFixWhenNothingCanStart() throws IOException {
        Path database = folder.resolve("absent.db");
        int closed = Ports.free();
        try (Simulator simulator = Simulator.start()) {
            Map<String, String> settings = new HashMap<>(SimulatorWiring.connect(simulator, Ports.url(closed)));
            settings.putAll(Map.of(
                    "TICKLER_DB_URL", "jdbc:sqlite:" + database,
                    "TEMPORAL_ADDRESS", Ports.LOOPBACK + ":" + closed,
                    "TICKLER_SQS_DLQ_URL", Ports.url(closed) + "/000000000000/queue",
                    "SENDGRID_API_KEY", "SG.revoked",
                    "TWILIO_AUTH_TOKEN", "revoked"));
            try (TicklerProcess doctor = new TicklerProcess(folder, settings, "doctor")) {
                assertThat(doctor.exitCode()).isEqualTo(1);
                assertThat(doctor.err()).isEmpty();
                assertThat(doctor.out())
                        .contains("6 failed", "TICKLER_DB_URL", "Temporal cannot be reached", "HTTP 401")
                        .doesNotContain("revoked");
                assertThat(doctor.out().lines().filter(line -> line.contains("Fix: ")))
                        .hasSize(6);
            }
            assertThat(simulator.calls()).isEmpty();
        }
        assertThat(database).doesNotExist();
    }

    @Test
    void leavesAnEmptyDatabaseEmpty() throws SQLException {
        String url = LocalPostgres.shared().newDatabase();

        assertThat(DatabaseChecks.of(new Settings(Map.of("TICKLER_DB_URL", url))))
                .singleElement()
                .asString()
                .contains("warning", "none of Tickler's tables");
        try (Connection connection = DriverManager.getConnection(url);
                ResultSet tables = connection.getMetaData().getTables(null, "public", "%", null)) {
            assertThat(tables.next()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DELETE FROM flyway_schema_history WHERE version <> '1'                | an earlier release
            UPDATE flyway_schema_history SET checksum = 1                         | A migration failed
            INSERT INTO flyway_schema_history SELECT 99, '99', description, type, script, 1, installed_by, installed_on, 1, success FROM flyway_schema_history LIMIT 1 | a later release
            """)
    void reportsTablesThatAreOlderNewerOrDamaged(String change, String detail) {
        String url = "jdbc:sqlite:" + folder.resolve("tickler.db");
        try (Database database = Database.open(url)) {
            database.sql(change).update();
        }

        assertThat(DatabaseChecks.of(new Settings(Map.of("TICKLER_DB_URL", url)))
                        .getFirst()
                        .detail())
                .contains(detail);
    }

    @Test
    void findsANamespaceThatIsMissingOrThatNoRoleHasUsed() {
        assertThat(TemporalChecks.of(inNamespace("absent")))
                .singleElement()
                .asString()
                .contains("failed", "has no namespace absent");

        tickler.temporal()
                .getWorkflowServiceStubs()
                .blockingStub()
                .registerNamespace(RegisterNamespaceRequest.newBuilder()
                        .setNamespace("unused")
                        .setWorkflowExecutionRetentionPeriod(Durations.fromDays(1))
                        .build());

        eventually()
                .untilAsserted(() -> assertThat(TemporalChecks.of(inNamespace("unused")))
                        .satisfiesExactly(
                                namespace -> assertThat(namespace.status()).isEqualTo(CheckResult.Status.OK),
                                attributes -> assertThat(attributes.fix())
                                        .contains("--search-attribute TicklerReason=Keyword"),
                                workers -> assertThat(workers.detail()).contains("No worker is polling tickler, ")));
    }

    @Test
    void warnsOfEmailLogsThatCannotBeRead() {
        try (Simulator simulator = Simulator.start()) {
            simulator.script(Fault.status(403).onLogs());

            assertThat(ProviderChecks.sendGrid(
                            new Settings(SimulatorWiring.connect(simulator, tickler.instance.url()))))
                    .satisfiesExactly(
                            account -> assertThat(account.status()).isEqualTo(CheckResult.Status.OK),
                            log -> assertThat(log.toString()).contains("warning", "HTTP 403", "Email Logs"));
        }
    }

    @Test
    void noticesAPublicUrlThatLeadsElsewhere() {
        assertThat(PublicUrlChecks.of(new Settings(
                        Map.of("TICKLER_PUBLIC_URL", tickler.simulator.url().toString()))))
                .singleElement()
                .asString()
                .contains("failed", "HTTP 404");
    }

    @Test
    void recognisesTicklerBehindAProxyThatPassesOnlyLinksAndWebhooks() throws IOException {
        HttpServer proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        proxy.createContext("/links/", this::passToTickler);
        proxy.createContext("/webhooks/", this::passToTickler);
        proxy.start();
        try {
            URI publicUrl = Ports.url(proxy.getAddress().getPort());

            assertThat(PublicUrlChecks.of(new Settings(Map.of("TICKLER_PUBLIC_URL", publicUrl.toString()))))
                    .singleElement()
                    .asString()
                    .contains("answers, but links and receipts travel unencrypted");
        } finally {
            proxy.stop(0);
        }
    }

    private void passToTickler(HttpExchange exchange) throws IOException {
        ApiClient.Answer answer = tickler.api.send(
                exchange.getRequestMethod(), exchange.getRequestURI().toString(), "");
        try (exchange) {
            exchange.sendResponseHeaders(answer.status(), 0);
            exchange.getResponseBody().write(answer.text().getBytes(UTF_8));
        }
    }

    private Settings inNamespace(String namespace) {
        return tickler.instance.settings().with(Map.of("TEMPORAL_NAMESPACE", namespace));
    }
}
