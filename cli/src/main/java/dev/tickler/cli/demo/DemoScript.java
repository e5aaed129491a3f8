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

/** Tells what Tickler does by making it happen. Each line is read from the simulator, Temporal, SQS or the API. */
public final class DemoScript {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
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

    /** Throws a {@link CommandFailedException} if anything turns out other than as promised. */
    public void tell() {
        SampleEvent first = sendsOnBothChannels();
        ignoresARepeat(first);
        honoursACancel();
        retriesWhenThrottled();
        settlesALostReply();
        redrive(deadLettersWhenExhausted());
        leaveOneOpen();
        expect(
                simulator.callsTo("billing@example.com").size() == 1
                        && simulator.callsTo(PHONE).size() == 1,
                "C-101 had one email and one SMS");
        expect(simulator.callsTo("cancelled@example.com").isEmpty(), "C-102 had nothing");
        out.accept("\nThe story held: %d calls to the providers, %d messages taken, none twice."
                .formatted(simulator.calls().size(), countAcceptedOnce()));
    }

    private SampleEvent sendsOnBothChannels() {
        chapter("1. A contract event becomes one email and one SMS, on time");
        Instant due = Instant.now().plusSeconds(6);
        SampleEvent event =
                SampleEvent.upsert("C-101").to("billing@example.com", PHONE).remindAt(due);
        say("Contract C-101, with a reminder due in 6 seconds: " + post(event));
        for (String address : List.of("billing@example.com", PHONE)) {
            Call call = awaitAccepted(address);
            expect(!call.at().isBefore(due), "nothing is early");
            say("%s got it %d ms after it fell due:"
                    .formatted(address, Duration.between(due, call.at()).toMillis()));
            say("  \"" + (call.provider() == VendorName.SENDGRID ? call.subject() : call.text()) + "\"");
        }
        return event;
    }

    private void ignoresARepeat(SampleEvent event) {
        chapter("2. The CRM sends the same event again");
        String status = post(event);
        expect(status.equals("duplicate"), "a repeat is known as one");
        say("Tickler answers: " + status);
    }

    private void honoursACancel() {
        chapter("3. A contract is cancelled just before its reminder");
        Instant due = Instant.now().plusSeconds(3);
        say("Contract C-102, with a reminder due in 3 seconds: "
                + post(SampleEvent.upsert("C-102").to("cancelled@example.com").remindAt(due)));
        say("Its cancel: " + post(SampleEvent.cancel("C-102")));
        await("its time to pass", () -> Optional.of(Instant.now()).filter(now -> now.isAfter(due.plusSeconds(1))));
        say("Its time has passed. The reminder is %s, and the provider saw %d calls."
                .formatted(
                        stateOf("C-102"),
                        simulator.callsTo("cancelled@example.com").size()));
    }

    private void retriesWhenThrottled() {
        chapter("4. SendGrid throttles a send twice");
        simulator.script(Fault.status(429).to("throttled@example.com").times(2));
        remindNow("C-103", "throttled@example.com");
        awaitAccepted("throttled@example.com");
        say("SendGrid answered " + statusesFor("throttled@example.com") + ", all under one idempotency key.");
    }

    private void settlesALostReply() {
        chapter("5. SendGrid takes a message, but its reply is lost");
        simulator.script(
                Fault.dropReply().afterAccepting().to("lost@example.com").times(1));
        remindNow("C-104", "lost@example.com");
        await("the receipt", () -> Optional.of(stateOf("C-104")).filter("delivered"::equals));
        say("A retry would have sent it twice. Tickler waited for the signed receipt: delivered, after %d call."
                .formatted(simulator.callsTo("lost@example.com").size()));
    }

    private String deadLettersWhenExhausted() {
        chapter("6. SendGrid keeps throttling another (the retries take 15 seconds)");
        simulator.script(Fault.status(429).to("exhausted@example.com"));
        remindNow("C-105", "exhausted@example.com");
        JsonNode letter = awaitDeadLetter("C-105");
        String id = letter.path("id").asString();
        say("SendGrid answered %s. It is now a dead letter: %s."
                .formatted(
                        statusesFor("exhausted@example.com"),
                        letter.path("reason").asString()));

        String copy = await(
                "the copy in SQS",
                () -> receiveFromSqs().filter(body -> body.contains(id)).findFirst());
        DeadLetterWorkflow workflow = instance.part(WorkflowClient.class)
                .newWorkflowStub(DeadLetterWorkflow.class, DeadLetterWorkflow.id(new ReminderId(id)));
        say("Workflow " + DeadLetterWorkflow.id(new ReminderId(id)) + " says:");
        say("  " + workflow.status().summary());
        say("Its copy in SQS, with no name or address in it:");
        say("  " + copy);
        return id;
    }

    private void redrive(String id) {
        chapter("7. SendGrid recovers, and an operator redrives the dead letter");
        simulator.clearFaults();
        api.post("/v1/dead-letters/" + id + "/redrive");
        Call call = awaitAccepted("exhausted@example.com");
        say("Sent, under the same key: " + call.key());
        int open = api.get("/v1/dead-letters").path("items").size();
        expect(open == 0, "no dead letter is left");
        say("Open dead letters: " + open);
    }

    private void leaveOneOpen() {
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

    private static <T> T await(String what, Supplier<Optional<T>> look) {
        Instant giveUpAt = Instant.now().plus(PATIENCE);
        while (Instant.now().isBefore(giveUpAt)) {
            Optional<T> found = look.get();
            if (found.isPresent()) {
                return found.get();
            }
            LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
        }
        throw new CommandFailedException("The story did not hold: waited in vain for " + what + ".");
    }

    private static void expect(boolean held, String promise) {
        if (!held) {
            throw new CommandFailedException("The story did not hold: expected that " + promise + ".");
        }
    }

    private void chapter(String title) {
        out.accept("\n" + title);
    }

    private void say(String line) {
        out.accept("   " + line);
    }
}
