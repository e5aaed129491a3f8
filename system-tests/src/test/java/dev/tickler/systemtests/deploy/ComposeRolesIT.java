package dev.tickler.systemtests.deploy;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.sandbox.ChildProcess;
import dev.tickler.sandbox.Ports;
import dev.tickler.sandbox.ProgramInstaller;
import dev.tickler.systemtests.TicklerDriver;
import dev.tickler.systemtests.TicklerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ComposeRolesIT {
    private final TicklerDriver.Customer reached = TicklerDriver.Customer.next();
    private final TicklerDriver.Customer refused = TicklerDriver.Customer.next();

    private Path folder;
    private ComposeProcesses services;
    private ApiClient prometheus;
    private ChildProcess prometheusServer;
    private JsonNode deadLetter;

    @BeforeAll
    void startAndSendReminders(@TempDir Path folder) throws IOException {
        this.folder = folder;
        services = new ComposeProcesses(folder);
        services.start();
        startPrometheus();
        services.apiOf("simulator")
                .send(
                        "POST",
                        "/simulator/faults",
                        ApiClient.JSON.writeValueAsString(Map.of("status", 400, "to", refused.email())));
        TicklerDriver tickler = new TicklerDriver(services.apiOf("starter"), null);
        tickler.post(reached.byBoth(Instant.now()));
        tickler.post(refused.byEmail(Instant.now()));
        tickler.awaitStates(reached, "email delivered", "sms delivered");
        deadLetter = tickler.awaitDeadLetter(refused);
    }

    @AfterAll
    void stop() {
        Stream.ofNullable(prometheusServer).forEach(ChildProcess::close);
        services.close();
    }

    @Test
    void twoWorkersSendEachReminderOnce() {
        assertThat(services.workers).hasSize(2);
        assertThat(services.apiOf("simulator").get("/simulator/inbox").findValuesAsString("to"))
                .containsExactlyInAnyOrder(reached.email(), reached.phone(), refused.email());
    }

    @Test
    void logsAreJsonWithTheKeyAndTheWorkflowButNoAddress() {
        eventually()
                .untilAsserted(() -> assertThat(services.workers.stream()
                                .flatMap(worker -> worker.err().lines())
                                .map(ApiClient.JSON::readTree))
                        .noneMatch(line -> line.toString().contains("@example.com"))
                        .anySatisfy(line -> {
                            assertThat(line.path("message").asString()).startsWith("Dead letter");
                            assertThat(line.path("IdempotencyKey")).isEqualTo(deadLetter.path("idempotencyKey"));
                            assertThat(line.path("WorkflowId").asString())
                                    .isIn("renewal/acme/" + refused.contractId(), "backlog/email");
                        }));
    }

    @Test
    void doctorPassesBesideAWorker() throws IOException {
        try (TicklerProcess doctor = services.exec("worker", "doctor")) {
            assertThat(doctor.exitCode()).as(doctor::out).isZero();
            assertThat(doctor.out()).contains("accepts the credentials", "0 failed, 0 warning(s)");
        }
    }

    @Test
    void everyQueryOfTheDashboardFindsTheSeriesThatItsLegendNames() throws IOException {
        List<JsonNode> queries = ApiClient.JSON
                .readTree(Files.readString(ComposeConfig.ROOT.resolve("deploy/grafana/dashboards/tickler.json")))
                .findParents("expr");

        assertThat(queries).isNotEmpty();
        for (JsonNode query : queries) {
            JsonNode labels = awaitSeries(query.path("expr").asString().replace("$__rate_interval", "1m"))
                    .path("metric");
            assertThat(matches("(?<=\\{\\{)\\w+", query.path("legendFormat").asString("")))
                    .as(query.toString())
                    .allMatch(labels::has);
        }
    }

    @Test
    void everyAlertWatchesRealMetricsAndHasARunbookEntry() throws IOException {
        String rules = Files.readString(ComposeConfig.ROOT.resolve("deploy/prometheus/alerts.yml"));

        assertThat(matches("tickler_\\w+", rules)).isNotEmpty().allSatisfy(this::awaitSeries);
        assertThat(Files.readString(ComposeConfig.ROOT.resolve("docs/operations.md")))
                .contains(matches("(?<=alert: )\\w+", rules).stream()
                        .map(alert -> "### " + alert)
                        .toList());
    }

    private JsonNode awaitSeries(String query) {
        return eventually()
                .alias(query)
                .until(
                        () -> prometheus
                                .get("/api/v1/query?query=" + ApiClient.encode(query))
                                .at("/data/result"),
                        series -> !series.isEmpty())
                .get(0);
    }

    private void startPrometheus() throws IOException {
        List<Map<String, Object>> jobs = services.metricsPorts.entrySet().stream()
                .map(job -> Map.<String, Object>of(
                        "job_name",
                        job.getKey(),
                        "static_configs",
                        List.of(Map.of(
                                "targets",
                                job.getValue().stream()
                                        .map(port -> Ports.LOOPBACK + ":" + port)
                                        .toList()))))
                .toList();
        Files.writeString(
                folder.resolve("prometheus.yml"),
                ApiClient.JSON.writeValueAsString(
                        Map.of("global", Map.of("scrape_interval", "1s"), "scrape_configs", jobs)));
        int port = Ports.free();
        prometheus = new ApiClient(Ports.url(port), "none");
        List<String> command = List.of(
                ProgramInstaller.required("prometheus", "prometheus").toString(),
                "--config.file=prometheus.yml",
                "--storage.tsdb.path=series",
                "--web.listen-address=" + Ports.LOOPBACK + ":" + port);
        prometheusServer = new ChildProcess("Prometheus", command, Map.of(), folder.resolve("prometheus.log"), "TERM");
        eventually()
                .ignoreException(CommandFailedException.class)
                .until(() -> prometheus.send("GET", "/-/ready", "").status() == 200);
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .distinct()
                .toList();
    }
}
