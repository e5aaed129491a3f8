package dev.tickler.starter.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES_NOT_VISIBLE;
import static software.amazon.awssdk.services.sqs.model.QueueAttributeName.QUEUE_ARN;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.sqs.SqsProperties;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.sandbox.LocalSqs;
import dev.tickler.sandbox.Ports;
import dev.tickler.starter.intake.IntakeFixture;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(OutputCaptureExtension.class)
class EventsQueueTest {
    private static final JsonMapper JSON = JsonMapper.builder().build();

    private static LocalSqs server;
    private static SqsClient sqs;

    private IntakeFixture fixture;
    private String queue;
    private String deadLetters;
    private Runnable stop = () -> {};

    @BeforeAll
    static void startServer(@TempDir Path folder) {
        server = new LocalSqs(folder, Ports.free());
        sqs = SqsQueue.at(server.eventsQueue()).client();
    }

    @AfterAll
    static void stopServer() {
        sqs.close();
        server.close();
    }

    @BeforeEach
    void openFixture(@TempDir Path folder) {
        fixture = IntakeFixture.in(folder);
    }

    @AfterEach
    void closeFixture() {
        stop.run();
        fixture.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".fifo"})
    void takesEveryEnvelopeAndLeavesPoisonToTheRedrivePolicy(String suffix, CapturedOutput log) {
        createQueues(suffix);
        List<String> poison = List.of(
                "JaneDoe wrote this by hand",
                event("typo").replace("noticeDays", "noticeDayz"),
                event("keyed").replace("noticeDays", "JaneDoe@example.com"),
                sns("{\"name\": JaneDoe}"),
                event("bare").replace("2027-06-30", "2027-07-30"));
        Stream.of(event("bare"), event("bare"), sns(event("sns"))).forEach(this::send);
        EventsQueue events = new EventsQueue(
                new Settings(Map.of("TICKLER_SQS_EVENTS_URL", queue, "TICKLER_SQS_WAIT_SECONDS", "1"))
                        .bind(SqsProperties.class),
                fixture.intake,
                fixture.store.database(),
                fixture.metrics);
        stop = events::stop;
        events.start();
        eventually().until(() -> fixture.contract("acme", "bare").isPresent());

        poison.forEach(this::send);
        Stream.of(eventBridge(event("bridge")), sns(eventBridge(event("both")))).forEach(this::send);

        eventually().until(() -> sizeOf(queue) == 0 && sizeOf(deadLetters) == poison.size());
        assertThat(List.of("bare", "sns", "bridge", "both"))
                .allMatch(id -> fixture.contract("acme", id).isPresent());
        assertThat(sqs.receiveMessage(request -> request.queueUrl(deadLetters).maxNumberOfMessages(10))
                        .messages())
                .extracting(Message::body)
                .containsExactlyInAnyOrderElementsOf(poison);
        assertThat(log.getAll())
                .contains("the body is not valid JSON at line 1", "noticeDayz is not a known field", "eventId is known")
                .doesNotContain("JaneDoe");
        eventually()
                .until(() -> fixture.metrics
                                .counter("tickler.sqs.messages", "outcome", "taken")
                                .count()
                        == 5);
    }

    @Test
    void keepsAGoodMessageThroughAnOutageThatOutlastsItsVisibility(CapturedOutput log) {
        createQueues("");
        execute("ALTER TABLE events RENAME TO away");
        send(event("patient"));
        startConsumer(Duration.ofSeconds(6));
        eventually().until(() -> log.getAll().contains("Cannot receive events from SQS"));

        // If it had become visible, this receive would have moved it to the dead-letter queue.
        assertThat(sqs.receiveMessage(request -> request.queueUrl(queue).waitTimeSeconds(8))
                        .messages())
                .isEmpty();
        assertThat(sizeOf(queue)).isOne();

        execute("ALTER TABLE away RENAME TO events");
        eventually().until(() -> sizeOf(queue) == 0);
        assertThat(fixture.contract("acme", "patient")).isPresent();
        assertThat(sizeOf(deadLetters)).isZero();
    }

    @Test
    void consumesAnEventForAnErasedContractAndKeepsNothingOfIt(CapturedOutput log) {
        createQueues("");
        startConsumer(Duration.ofSeconds(30));
        send(event("gone"));
        eventually().until(() -> fixture.contract("acme", "gone").isPresent());
        fixture.store.erasure().erase(new ContractKey("acme", "gone"), "on-call");

        send(event("gone").replaceFirst("gone", "later"));

        eventually()
                .until(() -> fixture.metrics
                                        .counter("tickler.events", "status", "erased")
                                        .count()
                                == 1
                        && sizeOf(queue) == 0);
        assertThat(sizeOf(deadLetters)).isZero();
        assertThat(fixture.contract("acme", "gone").orElseThrow().terms()).isNull();
        assertThat(log.getAll()).doesNotContainIgnoringCase("JaneDoe");
    }

    private void startConsumer(Duration visibility) {
        QueueReader reader = new QueueReader(SqsQueue.at(URI.create(queue)), 1, visibility);
        QueueConsumer consumer = new QueueConsumer(reader, fixture.intake, fixture.store.database(), fixture.metrics);
        stop = () -> {
            reader.stopPolling();
            consumer.stop();
            reader.close();
        };
        consumer.start();
    }

    /** Creates the strictest possible queue, with no visibility timeout and only one receive allowed. */
    private void createQueues(String suffix) {
        String name = UUID.randomUUID() + suffix;
        Map<String, String> attributes = new HashMap<>(suffix.isEmpty() ? Map.of() : Map.of("FifoQueue", "true"));
        deadLetters = sqs.createQueue(
                        request -> request.queueName("dlq-" + name).attributesWithStrings(attributes))
                .queueUrl();
        attributes.put("VisibilityTimeout", "0");
        attributes.put(
                "RedrivePolicy",
                JSON.writeValueAsString(
                        Map.of("deadLetterTargetArn", attributesOf(deadLetters).get(QUEUE_ARN), "maxReceiveCount", 1)));
        queue = sqs.createQueue(request -> request.queueName(name).attributesWithStrings(attributes))
                .queueUrl();
    }

    private void send(String body) {
        sqs.sendMessage(request -> {
            request.queueUrl(queue).messageBody(body);
            if (queue.endsWith(".fifo")) {
                request.messageGroupId("acme")
                        .messageDeduplicationId(UUID.randomUUID().toString());
            }
        });
    }

    private void execute(String sql) {
        fixture.database.write(() -> fixture.database.sql(sql).update());
    }

    private static int sizeOf(String url) {
        Map<QueueAttributeName, String> attributes = attributesOf(url);
        return Integer.parseInt(attributes.get(APPROXIMATE_NUMBER_OF_MESSAGES))
                + Integer.parseInt(attributes.get(APPROXIMATE_NUMBER_OF_MESSAGES_NOT_VISIBLE));
    }

    private static Map<QueueAttributeName, String> attributesOf(String url) {
        return sqs.getQueueAttributes(request -> request.queueUrl(url).attributeNames(QueueAttributeName.ALL))
                .attributes();
    }

    private static ConditionFactory eventually() {
        return await().atMost(Duration.ofMinutes(2));
    }

    private static String event(String id) {
        return """
                {"eventId": "%1$s", "type": "contract.upserted", "occurredAt": "2027-01-02T10:00:00Z", "tenantId": "acme",
                 "contractId": "%1$s", "customer": "JaneDoe", "renewalDate": "2027-06-30", "noticeDays": 30, "timeZone": "UTC",
                 "recipients": [{"email": "JaneDoe@example.com"}]}""".formatted(id);
    }

    private static String sns(String message) {
        return JSON.writeValueAsString(Map.of("Type", "Notification", "MessageId", "1", "Message", message));
    }

    private static String eventBridge(String detail) {
        return "{\"version\": \"0\", \"detail-type\": \"Contract changed\", \"source\": \"crm\", \"detail\": " + detail
                + "}";
    }
}
