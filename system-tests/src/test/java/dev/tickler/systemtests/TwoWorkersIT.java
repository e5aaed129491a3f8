package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.sandbox.LocalPostgres;
import dev.tickler.worker.WorkerApplication;
import io.temporal.api.history.v1.HistoryEvent;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.ConfigurableApplicationContext;

/** Two workers on PostgreSQL, with a rate limit and few activity slots for waiting sends. */
class TwoWorkersIT {
    private static final int PER_SECOND = 10;
    private static final int MAX_ARMED = 20;

    private final ResourceScope resources = new ResourceScope();
    private EmbeddedTickler tickler;
    private ConfigurableApplicationContext second;

    @BeforeEach
    void start(@TempDir Path folder) {
        tickler = new EmbeddedTickler(
                folder,
                Map.of(
                        "TICKLER_DB_URL", LocalPostgres.shared().newDatabase(),
                        "TICKLER_SMS_PER_SECOND", Integer.toString(PER_SECOND),
                        "TICKLER_MAX_ARMED", Integer.toString(MAX_ARMED)),
                resources);
        second = resources.keep(ApplicationLauncher.start(tickler.instance.settings(), WorkerApplication.class));
    }

    @AfterEach
    void stop() {
        resources.close();
    }

    @Test
    void shareOneRateLimitAndSendWhatIsDueWhileOthersWait() {
        post(3 * MAX_ARMED, customer -> customer.byBoth(Instant.now().plusSeconds(59)))
                .forEach(tickler::awaitArmed);
        Instant due = Instant.now().plusSeconds(2);

        List<TicklerDriver.Customer> sooner = post(4 * PER_SECOND, customer -> customer.byBoth(due));

        sooner.forEach(customer -> tickler.awaitStates(customer, "email delivered", "sms delivered"));
        List<Instant> texts = sooner.stream()
                .map(customer -> tickler.awaitMessage(customer.phone()).at())
                .sorted()
                .toList();
        for (int i = 0; i < texts.size(); i++) {
            assertThat(texts.get(i)).as("text " + i).isAfterOrEqualTo(due.plusMillis(i * 1000L / PER_SECOND - 10));
        }
    }

    @Test
    void oneThatStopsHandsOverWithoutARetryOrTimeout() {
        Instant due = Instant.now().plusSeconds(10);
        List<TicklerDriver.Customer> customers = post(MAX_ARMED, customer -> customer.byEmail(due));
        customers.forEach(tickler::awaitArmed);

        second.close();

        for (TicklerDriver.Customer customer : customers) {
            tickler.awaitStates(customer, "email delivered");
            assertThat(tickler.contract(customer.contractId()).at("/reminders/0/attempts"))
                    .hasSize(1);
            assertThat(tickler.temporal()
                            .fetchHistory(tickler.renewalWorkflow(customer.contractId())
                                    .getExecution()
                                    .getWorkflowId())
                            .getEvents())
                    .noneMatch(HistoryEvent::hasActivityTaskTimedOutEventAttributes);
        }
    }

    @Test
    void oneWithoutTwiliosSettingsLeavesTheTextsToTheOthers() {
        resources.keep(ApplicationLauncher.start(
                tickler.instance.settings().with(Map.of("TWILIO_ACCOUNT_SID", "", "TWILIO_AUTH_TOKEN", "")),
                WorkerApplication.class));

        post(MAX_ARMED, customer -> customer.byBoth(Instant.now()))
                .forEach(customer -> tickler.awaitStates(customer, "email delivered", "sms delivered"));
    }

    private List<TicklerDriver.Customer> post(int count, Function<TicklerDriver.Customer, SampleEvent> event) {
        List<TicklerDriver.Customer> customers =
                Stream.generate(TicklerDriver.Customer::next).limit(count).toList();
        tickler.api.post(
                "/v1/events/batch",
                customers.stream().map(event).map(SampleEvent::json).toList());
        return customers;
    }
}
