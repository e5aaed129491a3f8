package dev.tickler.systemtests;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.VendorName;
import dev.tickler.systemtests.TicklerDriver.Customer;
import dev.tickler.workflows.backlog.BacklogWorkflow;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowStub;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** These tests hold up all sending, so they have a Tickler of their own. Texts are limited to 5 a second. */
class BacklogIT {
    @TempDir
    static Path folder;

    @AutoClose
    private static final ResourceScope RESOURCES = new ResourceScope();

    private static EmbeddedTickler tickler;

    @BeforeAll
    static void start() {
        tickler = new EmbeddedTickler(folder, Map.of("TICKLER_SMS_PER_SECOND", "5"), RESOURCES);
    }

    @Test
    void sendsABurstOnceAndNotEarlyAfterAResumeExceptWhatWasCancelled() {
        List<Customer> customers = Stream.generate(Customer::next).limit(250).toList();
        Customer cancelled = customers.getFirst();
        Instant due = Instant.now().plusSeconds(2).truncatedTo(ChronoUnit.MILLIS);
        tickler.api.post("/v1/pause");
        tickler.api.post(
                "/v1/events/batch",
                customers.stream().map(each -> each.byEmail(due).json()).toList());
        tickler.awaitStates(cancelled, "email scheduled paused");
        tickler.post(SampleEvent.cancel(cancelled.contractId()));

        tickler.api.post("/v1/resume");

        for (Customer customer : customers.subList(1, customers.size())) {
            tickler.awaitStates(customer, "email delivered");
            assertThat(tickler.simulator.callsTo(customer.email()))
                    .singleElement()
                    .matches(call -> !call.at().isBefore(due));
            awaitEndOfWorkflow(customer);
        }
        assertThat(tickler.simulator.callsTo(cancelled.email())).isEmpty();
        assertThat(historyOf(BacklogWorkflow.id(Channel.EMAIL)))
                .anyMatch(HistoryEvent::hasActivityTaskScheduledEventAttributes);
    }

    @Test
    void aParkedRemindersWorkflowSleepsThroughTheProbesAndEndsOnceItIsSent() {
        Customer customer = Customer.next();
        String workflowId = RenewalWorkflow.id(new ContractKey(SampleEvent.TENANT, customer.contractId()));
        tickler.simulator.script(Fault.status(401).on(VendorName.SENDGRID));
        tickler.post(customer.byEmail(Instant.now()));
        tickler.onceStarted(workflowId);
        eventually().until(() -> tickler.simulator.callsTo(customer.email()).size() >= 25);

        assertThat(historyOf(workflowId))
                .filteredOn(HistoryEvent::hasActivityTaskScheduledEventAttributes)
                .hasSizeLessThan(3);
        assertThat(tickler.deadLetters(customer)).isEmpty();

        tickler.simulator.clearFaults();
        tickler.awaitStates(customer, "email delivered");
        assertThat(tickler.received(customer.email())).hasSize(1);
        awaitEndOfWorkflow(customer);
    }

    @Test
    void aTenantsOneTextDoesNotWaitForAnotherTenantsMany() {
        List<Customer> many = Stream.generate(Customer::next).limit(150).toList();
        Customer single = Customer.next();
        tickler.api.post(
                "/v1/events/batch",
                many.stream()
                        .map(each -> each.byBoth(Instant.now())
                                .with("tenantId", "busy")
                                .json())
                        .toList());
        eventually().until(() -> textsTo(many) > 0);

        tickler.post(single.byBoth(Instant.now()));

        tickler.awaitMessage(single.phone());
        assertThat(textsTo(many)).isLessThan(many.size());
    }

    private static long textsTo(List<Customer> customers) {
        return customers.stream()
                .mapToLong(customer -> tickler.received(customer.phone()).size())
                .sum();
    }

    private static List<HistoryEvent> historyOf(String workflowId) {
        return tickler.temporal().fetchHistory(workflowId).getEvents();
    }

    private static void awaitEndOfWorkflow(Customer customer) {
        WorkflowStub workflow = tickler.renewalWorkflowOnceStarted(customer.contractId());
        eventually().until(() -> workflow.describe().getCloseTime() != null);
    }
}
