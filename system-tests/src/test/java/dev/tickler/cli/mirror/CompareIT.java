package dev.tickler.cli.mirror;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickler.activities.deadletter.SqsCopyRules;
import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.domain.reminder.DeadLetterSummary;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.simulator.Fault;
import dev.tickler.store.TestStore;
import dev.tickler.systemtests.EmbeddedTickler;
import dev.tickler.systemtests.MotoServer;
import dev.tickler.systemtests.TicklerDriver;
import dev.tickler.systemtests.TicklerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompareIT {
    private static final EmbeddedTickler TICKLER = EmbeddedTickler.shared();
    private static final TestStore STORE = TICKLER.store();

    private static Reminder present;
    private static Reminder missing;
    private static Reminder doubled;
    private static Reminder resolved;

    @BeforeAll
    static void makeDeadLetters() {
        List<TicklerDriver.Customer> customers =
                Stream.generate(TicklerDriver.Customer::next).limit(4).toList();
        for (TicklerDriver.Customer customer : customers) {
            TICKLER.simulator.script(Fault.status(400).to(customer.email()));
            TICKLER.post(customer.byEmail(Instant.now()));
        }
        List<Reminder> deadLetters = customers.stream()
                .map(customer -> new ReminderId(
                        TICKLER.awaitDeadLetter(customer).path("id").asString()))
                .map(id -> STORE.reminders().find(id).orElseThrow())
                .toList();
        present = deadLetters.get(0);
        missing = deadLetters.get(1);
        doubled = deadLetters.get(2);
        resolved = deadLetters.get(3);
        TICKLER.api.post("/v1/dead-letters/" + resolved.id() + "/discard");
        eventually().until(() -> TICKLER.deadLetters(customers.get(3)).isEmpty());
    }

    @AfterAll
    static void discardDeadLetters() {
        Stream.of(present, missing, doubled)
                .forEach(deadLetter -> TICKLER.api.post("/v1/dead-letters/" + deadLetter.id() + "/discard"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"copies", "copies.fifo"})
    void comparingLosesNoMessageAndRepairingLeavesForeignOnes(String name) {
        SqsQueue queue = MotoServer.shared().queue(name, Map.of("MessageRetentionPeriod", MotoServer.days(14)));
        Stream.of(present, doubled, doubled, resolved)
                .forEach(deadLetter ->
                        SqsCopyRules.send(queue, deadLetter, UUID.randomUUID().toString()));
        String ofAnotherInstallation = ApiClient.JSON
                .writeValueAsString(DeadLetterSummary.of(present))
                .replace(present.id().value(), "0".repeat(32));
        Stream.concat(
                        Stream.of(ofAnotherInstallation, "[1]", "{\"failedAt\": 3}"),
                        IntStream.range(0, 9).mapToObj(i -> "note " + i))
                .forEach(body -> sendForeign(queue, body));

        MirrorComparison first = compare(queue, false);
        assertThat(first.items())
                .extracting(MirrorComparison.Item::id, MirrorComparison.Item::state)
                .contains(
                        tuple(present.id().value(), DeadLetterMatch.State.PRESENT),
                        tuple(missing.id().value(), DeadLetterMatch.State.MISSING),
                        tuple(doubled.id().value(), DeadLetterMatch.State.DOUBLED),
                        tuple(resolved.id().value(), DeadLetterMatch.State.RESOLVED));
        assertThat(first.lacksACopy()).isTrue();
        assertThat(copiesOf(present, first))
                .singleElement()
                .satisfies(copy ->
                        assertThat(copy.expiresAt()).isEqualTo(copy.sentAt().plus(Duration.ofDays(14))));

        MirrorComparison second = compare(queue, true);
        assertThat(copiesOf(doubled, second)).isEqualTo(copiesOf(doubled, first));
        assertThat(second.repair().deleted()).isEqualTo(2);

        MirrorComparison third = compare(queue, false);
        assertThat(List.of(present, missing, doubled))
                .allSatisfy(
                        deadLetter -> assertThat(copiesOf(deadLetter, third)).hasSize(1));
        assertThat(copiesOf(resolved, third)).isEmpty();
        assertThat(List.of(first, second, third))
                .extracting(MirrorComparison::foreign)
                .containsOnly(12);
    }

    @Test
    void refusesAQueueWithARedrivePolicy() {
        MotoServer.shared().queue("further", Map.of());
        SqsQueue queue = MotoServer.shared().queue("moving", Map.of("RedrivePolicy", MotoServer.redriveTo("further")));

        assertThatThrownBy(() -> compare(queue, false))
                .isInstanceOf(CommandFailedException.class)
                .hasMessageContaining("redrive policy");
    }

    @Test
    void findsARunningInstanceByItsDataFolder(@TempDir Path folder) throws IOException {
        eventually()
                .until(() -> MirrorComparerFactory.compare(TICKLER.instance.settings(), false).items().stream()
                        .anyMatch(item -> item.id().equals(present.id().value())
                                && item.state() == DeadLetterMatch.State.PRESENT
                                && item.workflowRunning()));
        try (TicklerProcess compare = new TicklerProcess(
                folder,
                Map.of(),
                "dead-letters",
                "compare",
                "--repair",
                "--data",
                TICKLER.instance.data().toString())) {
            assertThat(compare.exitCode()).as(compare::err).isZero();
            assertThat(compare.out())
                    .containsPattern(present.id() + ".* open +present +never")
                    .contains("Repaired");
        }
    }

    private static MirrorComparison compare(SqsQueue queue, boolean repair) {
        return MirrorComparerFactory.compare(
                TICKLER.instance.settings().with(Map.of("TICKLER_SQS_DLQ_URL", queue.url())), repair);
    }

    private static List<MirrorComparison.Copy> copiesOf(Reminder deadLetter, MirrorComparison comparison) {
        return comparison.items().stream()
                .filter(item -> item.id().equals(deadLetter.id().value()))
                .flatMap(item -> item.copies().stream())
                .toList();
    }

    private static void sendForeign(SqsQueue queue, String body) {
        String unique = queue.isFifo() ? UUID.randomUUID().toString() : null;
        queue.client()
                .sendMessage(request -> request.queueUrl(queue.url())
                        .messageBody(body)
                        .messageGroupId(unique)
                        .messageDeduplicationId(unique));
    }
}
