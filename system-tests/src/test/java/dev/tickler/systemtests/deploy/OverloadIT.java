package dev.tickler.systemtests.deploy;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.sandbox.LocalPostgres;
import dev.tickler.sandbox.LocalSqs;
import dev.tickler.sandbox.Ports;
import dev.tickler.systemtests.TicklerProcess;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sqs.SqsClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A starter with 256 MB of heap, as a process of its own. It would exit if it ran out of memory. */
class OverloadIT {
    private static final String KEY = "a-key-that-is-long-enough-for-the-overload-tests";
    private static final String BATCH = "/v1/events/batch";
    private static final int MEGABYTE = 1 << 20;

    @TempDir
    static Path folder;

    private static TicklerProcess starter;
    private static LocalSqs sqs;
    private static String database;
    private static int port;
    private static ApiClient api;

    @BeforeAll
    static void startQueue() {
        sqs = new LocalSqs(null, Ports.free());
    }

    /** The tests share one process for as long as it lives. It needs no Temporal to take in events. */
    @BeforeEach
    void startStarter() throws IOException {
        if (starter != null && starter.process().isAlive()) {
            return;
        }
        port = Ports.free();
        database = LocalPostgres.shared().newDatabase();
        Map<String, String> settings = Map.of(
                "JAVA_TOOL_OPTIONS",
                "-Xmx256m -XX:TieredStopAtLevel=1",
                "TEMPORAL_ADDRESS",
                Ports.LOOPBACK + ":" + Ports.free(),
                "TICKLER_SIMULATOR_URL",
                Ports.url(Ports.free()).toString(),
                "TICKLER_DB_URL",
                database,
                "TICKLER_API_KEY",
                KEY,
                "TICKLER_METRICS_PORT",
                Integer.toString(Ports.free()),
                "TICKLER_SQS_EVENTS_URL",
                sqs.eventsQueue().toString(),
                "AWS_ACCESS_KEY_ID",
                "local",
                "AWS_SECRET_ACCESS_KEY",
                "local",
                "AWS_REGION",
                "us-east-1");
        starter = new TicklerProcess(folder, settings, "starter", "--port=" + port).awaitUp();
        api = new ApiClient(Ports.url(port), KEY);
    }

    @AfterAll
    static void stop() {
        starter.process().destroyForcibly();
        sqs.close();
    }

    @Test
    void refusesUnfinishedWebhookPostsAndMeanwhileTakesInEvents() throws Exception {
        try (ResourceScope sockets = new ResourceScope();
                ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            List<Future<String>> answers = new ArrayList<>();
            for (int i = 0; i < 80; i++) {
                Socket socket = unfinishedPost(sockets, "/webhooks/sendgrid", "application/json", 4 * MEGABYTE);
                answers.add(threads.submit(() -> headOfAnswer(socket)));
            }

            assertThat(api.post(BATCH, events("beside-webhooks", 1000, 1, 3)).findValuesAsString("status"))
                    .hasSize(1000)
                    .containsOnly("accepted");
            List<String> heads = new ArrayList<>();
            for (Future<String> answer : answers) {
                heads.add(answer.get());
            }
            assertThat(heads)
                    .allMatch(head -> head.matches("(?s)HTTP/1.1 (408|503 .*Retry-After: ).*"))
                    .anyMatch(head -> head.startsWith("HTTP/1.1 408"))
                    .anyMatch(head -> head.startsWith("HTTP/1.1 503"));
        }
        // 403 says that the body was read, and then found to be unsigned.
        eventually()
                .until(() -> api.send("POST", "/webhooks/sendgrid", " ".repeat(4 * MEGABYTE))
                                .status()
                        == 403);
    }

    @Test
    void keepsNoLargeFormInMemory() throws IOException {
        try (ResourceScope sockets = new ResourceScope()) {
            for (int i = 0; i < 150; i++) {
                Socket socket =
                        unfinishedPost(sockets, "/console/sign-in", "application/x-www-form-urlencoded", 2 * MEGABYTE);
                assertThat(headOfAnswer(socket)).startsWith("HTTP/1.1 413");
            }

            assertThat(api.send("GET", "/readyz", "").status()).isEqualTo(200);
        }
    }

    @Test
    void refusesBodiesOfTooManyValues() throws Exception {
        assertThat(atOnce(2, () -> api.send("POST", BATCH, emptyObjects(15 * MEGABYTE))))
                .allSatisfy(answer -> assertRefused(answer, "JSON tokens"));
        assertThat(atOnce(20, () -> api.send("POST", "/v1/events", emptyObjects(700_000))))
                .allMatch(answer -> answer.status() == 400);
    }

    @Test
    void refusesABatchOfTooManyReminders() {
        String batch = ApiClient.JSON.writeValueAsString(events("too-many", 30, 100, 50));

        assertRefused(api.send("POST", BATCH, batch), "100,000 reminders, and this one has 300,000");
        assertThat(api.send("GET", "/v1/tenants/acme/contracts/too-many-0", "").status())
                .isEqualTo(404);
    }

    @Test
    void importsAFileOfMoreRemindersThanABatchMayHave() throws IOException {
        Path file = Files.write(
                folder.resolve("large.jsonl"),
                events("imported", 11, 100, 50).stream().map(JsonNode::toString).toList());
        Map<String, String> settings = Map.of("TICKLER_URL", Ports.url(port).toString(), "TICKLER_API_KEY", KEY);

        try (TicklerProcess command =
                new TicklerProcess(folder, settings, "import", file.toString(), "--tenant=acme", "--json")) {
            assertThat(command.exitCode()).as(command::err).isZero();
            assertThat(ApiClient.JSON
                            .readTree(command.out())
                            .findValue("accepted")
                            .asInt())
                    .isEqualTo(11);
        }
    }

    @Test
    void previewsTheLargestContract() {
        ObjectNode event = events("previewed", 1, 100, 50).getFirst().put("renewsEvery", "P1Y");

        assertThat(api.post("/v1/preview?renewals=2", event).path("reminders").size())
                .isEqualTo(20_000);
    }

    @Test
    void refusesQueuedMessagesOfTooManyValuesAndTakesInTheNext() {
        try (SqsClient client = SqsClient.builder()
                .endpointOverride(sqs.eventsQueue().resolve("/"))
                .region(Region.US_EAST_1)
                .credentialsProvider(StaticCredentialsProvider.create(AwsBasicCredentials.create("local", "local")))
                .build()) {
            Stream.of(
                            emptyObjects(1_000_000),
                            events("queued", 1, 100, 50).getFirst().toString())
                    .forEach(body -> client.sendMessage(message ->
                            message.queueUrl(sqs.eventsQueue().toString()).messageBody(body)));
        }

        eventually()
                .until(() -> !api.get("/v1/contracts?q=queued-0").path("items").isEmpty());
        eventually().until(() -> (starter.out() + starter.err()).contains("more than 20,000 JSON tokens"));
    }

    @Test
    void isNotReadyWhileTheDatabaseIsReadOnly() throws SQLException {
        try (Connection connection = DriverManager.getConnection(database);
                Statement statement = connection.createStatement()) {
            String change = """
                    ALTER DATABASE %s SET default_transaction_read_only = %s;
                    COMMIT;
                    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                    WHERE datname = current_database() AND pid <> pg_backend_pid()""";
            try {
                statement.execute(change.formatted(connection.getCatalog(), "on"));
                eventually().until(() -> api.send("GET", "/v1/contracts", "").status() == 200);

                // Each of the pool's connections fails once because it was ended, which is not what is tested here.
                assertThat(Stream.generate(() -> api.send("GET", "/readyz", "").status())
                                .limit(20))
                        .containsOnly(503);
                assertThat(api.send("GET", "/livez", "").status()).isEqualTo(200);
            } finally {
                statement.execute(change.formatted(connection.getCatalog(), "off"));
                eventually()
                        .during(Duration.ofSeconds(1))
                        .until(() -> api.send("GET", "/readyz", "").status() == 200);
            }
        }
    }

    private static void assertRefused(ApiClient.Answer answer, String cause) {
        assertThat(answer.status()).isEqualTo(413);
        assertThat(answer.json().path("detail").asString()).contains(cause, "smaller batches");
    }

    private static <T> List<T> atOnce(int count, Callable<T> call) throws InterruptedException {
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            return threads.invokeAll(Collections.nCopies(count, call)).stream()
                    .map(Future::resultNow)
                    .toList();
        }
    }

    /** Sends all of a body but its last byte. */
    private static Socket unfinishedPost(ResourceScope sockets, String path, String type, int length)
            throws IOException {
        Socket socket = sockets.keep(new Socket(InetAddress.getLoopbackAddress(), port));
        socket.setSoTimeout((int) Duration.ofSeconds(45).toMillis());
        String head = "POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n"
                .formatted(path, type, length);
        socket.getOutputStream().write(head.getBytes(UTF_8));
        socket.getOutputStream().write(new byte[length - 1]);
        return socket;
    }

    private static String headOfAnswer(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                .lines()
                .takeWhile(line -> !line.isEmpty())
                .collect(joining("\n"));
    }

    private static String emptyObjects(int bytes) {
        return "[" + "{},".repeat(bytes / 3) + "{}]";
    }

    /** Every recipient gets every step by email and by SMS. */
    private static List<ObjectNode> events(String prefix, int contracts, int recipients, int steps) {
        List<Integer> days = IntStream.rangeClosed(1, steps).boxed().toList();
        List<Map<String, Object>> people = IntStream.range(100, 100 + recipients)
                .mapToObj(n -> Map.<String, Object>of(
                        "email", n + "@example.com", "phone", "+12025550" + n, "smsConsent", true))
                .toList();
        return IntStream.range(0, contracts)
                .mapToObj(n -> ApiClient.JSON.<ObjectNode>valueToTree(Map.of(
                        "eventId",
                        prefix + "-" + n,
                        "type",
                        "contract.upserted",
                        "occurredAt",
                        Instant.now().toString(),
                        "tenantId",
                        "acme",
                        "contractId",
                        prefix + "-" + n,
                        "customer",
                        "Northwind",
                        "renewalDate",
                        LocalDate.now(ZoneOffset.UTC).plusDays(100).toString(),
                        "timeZone",
                        "UTC",
                        "recipients",
                        people,
                        "schedule",
                        Map.of("daysBefore", days, "smsDaysBefore", days, "businessDays", false))))
                .toList();
    }
}
