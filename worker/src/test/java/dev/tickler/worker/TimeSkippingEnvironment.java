package dev.tickler.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.activities.WorkerMetrics;
import dev.tickler.activities.planning.SendLeadTime;
import dev.tickler.activities.sending.Workshop;
import dev.tickler.domain.SampleContract;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.domain.reminder.UnknownOutcomeRules;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.MessageComposer;
import dev.tickler.platform.config.Settings;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Simulator;
import dev.tickler.store.Database;
import dev.tickler.store.Outbox;
import dev.tickler.store.OutboxMessage;
import dev.tickler.store.Store;
import dev.tickler.workflows.SearchAttributeKeys;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import dev.tickler.workflows.renewal.ContractRef;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;

/** The real workflows, activities, store and SDKs on Temporal's test server, where months pass in moments. */
final class TimeSkippingEnvironment implements AutoCloseable {
    final Simulator simulator = Simulator.start();
    final Store store;

    private final TestWorkflowEnvironment temporal;
    private final InstantSource clock;
    private final Providers providers;
    private final WorkerRegistrar crew;

    TimeSkippingEnvironment(Path folder, String start) {
        temporal = TestWorkflowEnvironment.newInstance(TestEnvironmentOptions.newBuilder()
                .setInitialTime(SampleContract.at(start))
                .build());
        SearchAttributeKeys.ALL.forEach(
                label -> temporal.registerSearchAttribute(label.getName(), label.getValueType()));
        clock = () -> Instant.ofEpochMilli(temporal.currentTimeMillis());
        store = new Store(Database.open("jdbc:sqlite:" + folder.resolve("test.db")), clock);
        providers = new Providers(
                new Settings(Map.of(
                        "SENDGRID_API_KEY",
                        Simulator.SENDGRID_API_KEY,
                        "SENDGRID_BASE_URL",
                        simulator.url().toString(),
                        "TICKLER_EMAIL_FROM",
                        "renewals@example.com",
                        "TWILIO_ACCOUNT_SID",
                        Simulator.TWILIO_ACCOUNT_SID,
                        "TWILIO_AUTH_TOKEN",
                        Simulator.TWILIO_AUTH_TOKEN,
                        "TWILIO_BASE_URL",
                        simulator.url().toString(),
                        "TWILIO_FROM",
                        "+12025550100")),
                Tenants.UNCONFIGURED,
                clock);
        SendingRules rules = new SendingRules(Duration.ofSeconds(10), new UnknownOutcomeRules(Duration.ofMinutes(5)));
        Workshop workshop = new Workshop(
                store,
                new MessageComposer(Tenants.UNCONFIGURED),
                rules,
                new WorkerMetrics(new SimpleMeterRegistry(), clock),
                clock);
        // The test server skips no time while an activity runs, so here none may wait for its instant.
        crew = new WorkerRegistrar(workshop, providers, null, new SendLeadTime(Duration.ZERO, Duration.ZERO));
        crew.register(temporal::newWorker);
        temporal.start();
    }

    void receive(SampleContract sample) {
        store.planning().admit(List.of(sample.upserted(clock.instant())), CatchUpMode.CATCH_UP);
    }

    void cancel(SampleContract sample) {
        store.planning().admit(List.of(sample.cancelled(clock.instant())), CatchUpMode.CATCH_UP);
    }

    /** Delivers the outbox as the starter would, and lets time pass. */
    void runUntil(String instant) {
        relay();
        skipTo(instant);
        relay();
    }

    /** Lets time pass while Temporal hears nothing, which to the store is just as if every worker were down. */
    void skipTo(String instant) {
        temporal.sleep(Duration.between(clock.instant(), SampleContract.at(instant)));
    }

    /** When each message that a provider took was claimed, to the minute. */
    List<String> sent(SampleContract sample) {
        List<String> sent = store.reminders().of(sample.key()).stream()
                .flatMap(reminder -> reminder.attempts().stream()
                        .filter(attempt -> attempt.result() == Attempt.Result.ACCEPTED)
                        .map(attempt -> attempt.startedAt()
                                        .truncatedTo(ChronoUnit.MINUTES)
                                        .atOffset(ZoneOffset.UTC) + " "
                                + reminder.key().channel()))
                .sorted()
                .toList();
        assertThat(simulator.calls()).filteredOn(Call::accepted).hasSameSizeAs(sent);
        return sent;
    }

    List<Reminder> deadLetters() {
        return store.deadLetters().ids().stream()
                .flatMap(id -> store.reminders().find(id).stream())
                .toList();
    }

    RenewalWorkflow renewal(SampleContract sample) {
        return temporal.getWorkflowClient().newWorkflowStub(RenewalWorkflow.class, RenewalWorkflow.id(sample.key()));
    }

    DeadLetterWorkflow deadLetter(Reminder reminder) {
        return temporal.getWorkflowClient()
                .newWorkflowStub(DeadLetterWorkflow.class, DeadLetterWorkflow.id(reminder.id()));
    }

    void signal(Reminder deadLetter, String signal) {
        stub(DeadLetterWorkflow.class, DeadLetterWorkflow.id(deadLetter.id()))
                .signalWithStart(
                        signal, new Object[0], new Object[] {deadLetter.id().value()});
    }

    private void relay() {
        List<Outbox.Entry> entries = store.outbox().lease(SampleContract.at("2100-01-01T00:00Z"), 100, Duration.ZERO);
        store.outbox().remove(entries);
        for (OutboxMessage outboxMessage :
                entries.stream().map(Outbox.Entry::outboxMessage).toList()) {
            if (outboxMessage.reminder() == null) {
                stub(RenewalWorkflow.class, RenewalWorkflow.id(outboxMessage.contract()))
                        .signalWithStart(
                                "changed", new Object[0], new Object[] {ContractRef.to(outboxMessage.contract())});
            } else {
                signal(store.reminders().find(outboxMessage.reminder()).orElseThrow(), "changed");
            }
        }
    }

    private WorkflowStub stub(Class<?> type, String id) {
        return temporal.getWorkflowClient()
                .newUntypedWorkflowStub(
                        type.getSimpleName(),
                        WorkflowOptions.newBuilder()
                                .setWorkflowId(id)
                                .setTaskQueue(TaskQueues.WORKFLOWS)
                                .build());
    }

    @Override
    public void close() {
        crew.stopClaiming();
        temporal.close();
        providers.close();
        store.close();
        simulator.close();
    }
}
