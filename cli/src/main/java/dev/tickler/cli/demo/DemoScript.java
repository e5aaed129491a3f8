package dev.tickler.cli.demo;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.cli.run.LocalInstance;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.platform.sqs.SqsProperties;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.Simulator;
import dev.tickler.simulator.VendorName;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import software.amazon.awssdk.services.sqs.model.Message;
import tools.jackson.databind.JsonNode;

/** Runs the demo's scenarios. Each result that it prints is read from the simulator, Temporal, SQS or the API. */
public final class DemoScript {
    private static final Duration TIMEOUT = Duration.ofSeconds(90);
    private static final String PHONE = "+12025550143";

    private final LocalInstance instance;
    private final ApiClient api;
    private final Simulator simulator;
    private final Consumer<String> out;

    public DemoScript(LocalInstance instance, Consumer<String> out) {
        this.instance = instance;
        this.api = instance.api();
        this.simulator = instance.simulator().orElseThrow();
        this.out = out;
    }

    /** Throws a {@link CommandFailedException} if anything does not go as expected. */
    public void run() {
        SampleEvent first = sendsOnBothChannels();
        ignoresARepeat(first);
        honoursACancel();
        retriesWhenThrottled();
        resolvesALostReply();
        redrive(deadLettersWhenExhausted());
        leaveADeadLetterOpen();
        expect(
                simulator.callsTo("billing@example.com").size() == 1
                        && simulator.callsTo(PHONE).size() == 1,
                "C-101 had one email and one SMS");
        expect(simulator.callsTo("cancelled@example.com").isEmpty(), "C-102 had no message");
        out.accept("\nEvery check passed: %d calls to the providers, %d messages accepted, none twice."
                .formatted(simulator.calls().size(), countAcceptedOnce()));
    }

    private SampleEvent sendsOnBothChannels() {
        printHeading("1. A contract event becomes one email and one SMS, on time");
        Instant due = Instant.now().plusSeconds(6);
        SampleEvent event =
                SampleEvent.upsert("C-101").to("billing@example.com", PHONE).remindAt(due);
        print("Contract C-101, with a reminder due in 6 seconds: " + post(event));
        for (String address : List.of("billing@example.com", PHONE)) {
            Call call = awaitAccepted(address);
            expect(!call.at().isBefore(due), "nothing is early");
            print("%s got it %d ms after it fell due:"
                    .formatted(address, Duration.between(due, call.at()).toMillis()));
            print("  \"" + (call.provider() == VendorName.SENDGRID ? call.subject() : call.text()) + "\"");
        }
        return event;
    }

    private void ignoresARepeat(SampleEvent event) {
        printHeading("2. The CRM sends the same event again");
        String status = post(event);
        expect(status.equals("duplicate"), "a repeated event is recognised");
        print("Tickler answers: " + status);
    }

    private void honoursACancel() {
        printHeading("3. A contract is cancelled just before its reminder");
        Instant due = Instant.now().plusSeconds(3);
        print("Contract C-102, with a reminder due in 3 seconds: "
                + post(SampleEvent.upsert("C-102").to("cancelled@example.com").remindAt(due)));
        print("Its cancel: " + post(SampleEvent.cancel("C-102")));
        await("its time to pass", () -> Optional.of(Instant.now()).filter(now -> now.isAfter(due.plusSeconds(1))));
        print("Its time has passed. The reminder is %s, and the provider saw %d calls."
                .formatted(
                        stateOf("C-102"),
                        simulator.callsTo("cancelled@example.com").size()));
    }

    private void retriesWhenThrottled() {
        printHeading("4. SendGrid throttles a send twice");
        simulator.script(Fault.status(429).to("throttled@example.com").times(2));
        remindNow("C-103", "throttled@example.com");
        awaitAccepted("throttled@example.com");
        print("SendGrid answered " + statusesFor("throttled@example.com") + ", all under one idempotency key.");
    }

    private void resolvesALostReply() {
        printHeading("5. SendGrid accepts a message, but its reply is lost");
        simulator.script(
                Fault.dropReply().afterAccepting().to("lost@example.com").times(1));
        remindNow("C-104", "lost@example.com");
        await("the receipt", () -> Optional.of(stateOf("C-104")).filter("delivered"::equals));
        print("A retry would have sent it twice. Tickler waited for the signed receipt: delivered, after %d call."
                .formatted(simulator.callsTo("lost@example.com").size()));
    }

    private String deadLettersWhenExhausted() {
        printHeading("6. SendGrid keeps throttling another (the retries take 15 seconds)");
        simulator.script(Fault.status(429).to("exhausted@example.com"));
        remindNow("C-105", "exhausted@example.com");
        JsonNode deadLetter = awaitDeadLetter("C-105");
        String id = deadLetter.path("id").asString();
        print("SendGrid answered %s. It is now a dead letter: %s."
                .formatted(
                        statusesFor("exhausted@example.com"),
                        deadLetter.path("reason").asString()));

        String copy = await(
                "the copy in SQS",
                () -> receiveFromSqs().filter(body -> body.contains(id)).findFirst());
        DeadLetterWorkflow workflow = instance.part(WorkflowClient.class)
                .newWorkflowStub(DeadLetterWorkflow.class, DeadLetterWorkflow.id(new ReminderId(id)));
        print("Workflow " + DeadLetterWorkflow.id(new ReminderId(id)) + " says:");
        print("  " + workflow.status().summary());
        print("Its copy in SQS, with no name or address in it:");
        print("  " + copy);
        return id;
    }

    private void redrive(String id) {
        printHeading("7. SendGrid recovers, and an operator redrives the dead letter");
        simulator.clearFaults();
        api.post("/v1/dead-letters/" + id + "/redrive");
        Call call = awaitAccepted("exhausted@example.com");
        print("Sent, under the same key: " + call.key());
        int open = api.get("/v1/dead-letters").path("items").size();
        expect(open == 0, "no dead letter is left");
        print("Open dead letters: " + open);
    }

    private void leaveADeadLetterOpen() {
        simulator.script(Fault.status(400).to("refused@example.com").times(1));
        remindNow("C-106", "refused@example.com");
        awaitDeadLetter("C-106");
    }

    private long countAcceptedOnce() {
        List<Call> accepted = simulator.calls().stream().filter(Call::accepted).toList();
        expect(accepted.stream().map(Call::to).distinct().count() == accepted.size(), "nobody gets a message twice");
        return accepted.size();
    }

    private void remindNow(String contractId, String email) {
        post(SampleEvent.upsert(contractId).to(email).remindAt(Instant.now()));
    }

    private String post(SampleEvent event) {
        return api.post("/v1/events", event.json()).path("status").asString();
    }

    private String stateOf(String contractId) {
        JsonNode reminder = api.get("/v1/tenants/" + SampleEvent.TENANT + "/contracts/" + contractId)
                .path("reminders")
                .path(0);
        return reminder.path("state").asString()
                + (reminder.has("reason") ? " (" + reminder.path("reason").asString() + ")" : "");
    }

    private String statusesFor(String address) {
        List<Call> calls = simulator.callsTo(address);
        expect(calls.stream().map(Call::key).distinct().count() == 1, "every attempt has the same key");
        return calls.stream().map(call -> Integer.toString(call.status())).collect(joining(", "));
    }

    private Call awaitAccepted(String address) {
        return await(
                "a message to " + address,
                () -> simulator.callsTo(address).stream().filter(Call::accepted).findFirst());
    }

    private JsonNode awaitDeadLetter(String contractId) {
        return await(
                "a dead letter",
                () -> api.get("/v1/dead-letters")
                        .path("items")
                        .valueStream()
                        .filter(item -> item.path("contractId").asString().equals(contractId))
                        .findFirst());
    }

    private Stream<String> receiveFromSqs() {
        try (SqsQueue queue = instance.settings()
                .bind(SqsProperties.class)
                .openDeadLetterQueue()
                .orElseThrow()) {
            return queue.receive(Duration.ofSeconds(5), Duration.ofSeconds(1)).stream()
                    .map(Message::body);
        }
    }

    private static <T> T await(String what, Supplier<Optional<T>> probe) {
        Instant giveUpAt = Instant.now().plus(TIMEOUT);
        while (Instant.now().isBefore(giveUpAt)) {
            Optional<T> found = probe.get();
            if (found.isPresent()) {
                return found.get();
            }
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
        throw new CommandFailedException("The demo failed: it timed out waiting for " + what + ".");
    }

    private static void expect(boolean condition, String expectation) {
        if (!condition) {
            throw new CommandFailedException("The demo failed: it expected that " + expectation + ".");
        }
    }

    private void printHeading(String title) {
        out.accept("\n" + title);
    }

    private void print(String line) {
        out.accept("   " + line);
    }
}
