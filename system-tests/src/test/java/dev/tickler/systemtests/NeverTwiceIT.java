package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Fault;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.api.workflowservice.v1.DeleteWorkflowExecutionRequest;
import io.temporal.api.workflowservice.v1.ResetWorkflowExecutionRequest;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NeverTwiceIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();

    @Test
    void sendsOnceHoweverOftenAnEventComes() {
        Instant due = Instant.now().plusSeconds(1);
        SampleEvent event = customer.byBoth(due);
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            List<CompletableFuture<String>> answers = Stream.generate(
                            () -> CompletableFuture.supplyAsync(() -> tickler.post(event), threads))
                    .limit(50)
                    .toList();
            assertThat(answers.stream().map(CompletableFuture::join))
                    .containsOnlyOnce("accepted")
                    .containsOnly("accepted", "duplicate");
        }
        assertThat(tickler.post(customer.byBoth(due))).isEqualTo("accepted");
        tickler.awaitStates(customer, "email delivered", "sms delivered");
        WorkflowExecution closed = awaitEnd();

        service()
                .deleteWorkflowExecution(DeleteWorkflowExecutionRequest.newBuilder()
                        .setNamespace(LocalTemporal.NAMESPACE)
                        .setWorkflowExecution(closed)
                        .build());
        assertThat(tickler.post(event)).isEqualTo("duplicate");
        tickler.post(SampleEvent.cancel(customer.contractId()));
        tickler.post(customer.byBoth(due).with("amount", "1"));

        assertOneOfEach();
    }

    @Test
    void sendsNothingAgainAfterAWorkflowReset() {
        tickler.post(customer.byBoth(Instant.now()));
        tickler.awaitStates(customer, "email delivered", "sms delivered");
        WorkflowExecution closed = awaitEnd();
        for (HistoryEvent event :
                tickler.temporal().fetchHistory(closed.getWorkflowId()).getEvents()) {
            if (event.hasWorkflowTaskCompletedEventAttributes()) {
                String newRun = service()
                        .resetWorkflowExecution(ResetWorkflowExecutionRequest.newBuilder()
                                .setNamespace(LocalTemporal.NAMESPACE)
                                .setWorkflowExecution(closed)
                                .setWorkflowTaskFinishEventId(event.getEventId())
                                .setRequestId(UUID.randomUUID().toString())
                                .build())
                        .getRunId();
                assertThat(awaitEnd().getRunId()).isEqualTo(newRun).isNotEqualTo(closed.getRunId());
            }
        }

        assertOneOfEach();
    }

    static Stream<Fault> lostReplies() {
        return Stream.of(Fault.dropReply().afterAccepting(), Fault.status(503).afterAccepting());
    }

    @ParameterizedTest
    @MethodSource("lostReplies")
    void resolvesALostReplyByItsReceipt(Fault fault) {
        tickler.simulator.script(fault.to(customer.email()));
        tickler.simulator.script(fault.to(customer.phone()));

        tickler.post(customer.byBoth(Instant.now()));

        assertOneOfEach();
    }

    @Test
    void beginsNoCallAfterItHasAcknowledgedACancel() {
        Instant due = Instant.now().plusSeconds(6);
        List<TicklerDriver.Customer> customers =
                Stream.generate(TicklerDriver.Customer::next).limit(150).toList();
        tickler.api.post(
                "/v1/events/batch",
                customers.stream().map(each -> each.byEmail(due).json()).toList());
        // The cancels come just before and after the due time, so that some race with the claims.
        TicklerDriver.passInstant(due.minusMillis(400));

        Map<TicklerDriver.Customer, Instant> acknowledged = new ConcurrentHashMap<>();
        customers.parallelStream().forEach(each -> {
            tickler.post(SampleEvent.cancel(each.contractId()));
            acknowledged.put(each, Instant.now());
        });

        for (TicklerDriver.Customer each : customers) {
            tickler.renewalWorkflowOnceStarted(each.contractId()).getResult(String.class);
            assertThat(tickler.simulator.callsTo(each.email()))
                    .allSatisfy(call -> assertThat(call.at()).isBefore(acknowledged.get(each)));
        }
    }

    @Test
    void makesNoFurtherAttemptAfterACancelDuringBackOff() {
        tickler.simulator.script(
                Fault.status(429).retryAfter(Duration.ofSeconds(2)).to(customer.email()));
        tickler.post(customer.byEmail(Instant.now()));
        tickler.awaitStates(customer, "email scheduled retrying");

        tickler.post(SampleEvent.cancel(customer.contractId()));
        int calls = tickler.simulator.callsTo(customer.email()).size();

        awaitEnd();
        assertThat(tickler.states(customer)).containsExactly("email skipped cancelled");
        assertThat(tickler.simulator.callsTo(customer.email())).hasSize(calls);
    }

    @Test
    void sendsTheContractAsItIsAtTheDueTime() {
        Instant due = Instant.now().plusSeconds(3);
        tickler.post(customer.byEmail(due));
        tickler.awaitArmed(customer);

        tickler.post(customer.byEmail(due).with("customer", "Renamed Ltd"));
        Instant acknowledged = Instant.now();

        Call call = tickler.awaitMessage(customer.email());
        assertThat(call.at()).isAfterOrEqualTo(due);
        assertThat(call.at().isBefore(acknowledged) || call.text().contains("Renamed Ltd"))
                .as(call.text())
                .isTrue();
    }

    @Test
    void followsARescheduleWhileTheSendActivityIsWaiting() {
        tickler.post(customer.byEmail(Instant.now().plusSeconds(59)));
        tickler.awaitArmed(customer);

        tickler.post(customer.byEmail(Instant.now().plusMillis(500)));

        tickler.awaitStates(customer, "email delivered", "email skipped changed");
        awaitEnd();
        assertThat(tickler.simulator.callsTo(customer.email())).hasSize(1);
    }

    private void assertOneOfEach() {
        tickler.awaitStates(customer, "email delivered", "sms delivered");
        assertThat(tickler.simulator.callsTo(customer.email())).hasSize(1);
        assertThat(tickler.simulator.callsTo(customer.phone())).hasSize(1);
    }

    private WorkflowExecution awaitEnd() {
        tickler.renewalWorkflowOnceStarted(customer.contractId()).getResult(String.class);
        return tickler.renewalWorkflow(customer.contractId()).describe().getExecution();
    }

    private WorkflowServiceGrpc.WorkflowServiceBlockingStub service() {
        return tickler.temporal().getWorkflowServiceStubs().blockingStub();
    }
}
