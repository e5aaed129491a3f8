package dev.tickler.worker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.activities.ActivitiesConfiguration;
import dev.tickler.activities.planning.SendLeadTime;
import dev.tickler.activities.sending.ReminderSenders;
import dev.tickler.domain.SampleContract;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.MessageComposer;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.SimulatorSettings;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.platform.providers.SendGridProperties;
import dev.tickler.platform.providers.TwilioProperties;
import dev.tickler.platform.sqs.SqsProperties;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Simulator;
import dev.tickler.store.Database;
import dev.tickler.store.Outbox;
import dev.tickler.store.OutboxMessage;
import dev.tickler.store.TestStore;
import dev.tickler.workflows.SearchAttributeKeys;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import dev.tickler.workflows.deadletter.DeadLetterWorkflowImpl;
import dev.tickler.workflows.renewal.ContractRef;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import dev.tickler.workflows.renewal.RenewalWorkflowImpl;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowStub;
import io.temporal.spring.boot.ActivityImpl;
import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import io.temporal.worker.Worker;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;

/** The real workflows, activities, store and SDKs on Temporal's test server, where months pass in moments. */
final class TimeSkippingEnvironment implements AutoCloseable {
    final Simulator simulator = Simulator.start();
    final TestStore store;

    private final TestWorkflowEnvironment temporal;
    private final InstantSource clock;
    private final AnnotationConfigApplicationContext activities = new AnnotationConfigApplicationContext();

    /** What the activities need from the application around them. */
    @EnableConfigurationProperties({
        TicklerProperties.class,
        SendGridProperties.class,
        TwilioProperties.class,
        SqsProperties.class
    })
    @Import(SimpleMeterRegistry.class)
    static class Collaborators {
        @Bean
        Tenants tenants() {
            return Tenants.UNCONFIGURED;
        }

        @Bean
        MessageComposer composer() {
            return new MessageComposer(Tenants.UNCONFIGURED);
        }

        /** The test server skips no time while an activity runs, so here no send may wait for its due time. */
        @Bean
        SendLeadTime leadTime() {
            return new SendLeadTime(Duration.ZERO, Duration.ZERO);
        }
    }

    TimeSkippingEnvironment(Path folder, String start) {
        temporal = TestWorkflowEnvironment.newInstance(TestEnvironmentOptions.newBuilder()
                .setInitialTime(SampleContract.at(start))
                .build());
        SearchAttributeKeys.ALL.forEach(
                label -> temporal.registerSearchAttribute(label.getName(), label.getValueType()));
        clock = () -> Instant.ofEpochMilli(temporal.currentTimeMillis());
        store = new TestStore(Database.open("jdbc:sqlite:" + folder.resolve("test.db")), clock);
        activities.setParent(store.context());
        Settings settings = new Settings(SimulatorSettings.settingsFor(simulator.url(), URI.create("http://127.0.0.1")))
                .with(Map.of("TICKLER_PUBLIC_URL", ""));
        activities.getEnvironment().getPropertySources().addFirst(settings.asPropertySource());
        activities.register(Collaborators.class, ActivitiesConfiguration.class);
        activities.refresh();

        Worker workflows = temporal.newWorker(TaskQueues.WORKFLOWS);
        workflows.registerWorkflowImplementationTypes(RenewalWorkflowImpl.class, DeadLetterWorkflowImpl.class);
        activities.getBeansWithAnnotation(ActivityImpl.class).values().forEach(bean -> {
            for (String queue :
                    bean.getClass().getAnnotation(ActivityImpl.class).taskQueues()) {
                temporal.newWorker(queue).registerActivitiesImplementations(bean);
            }
        });
        temporal.start();
    }

    void receive(SampleContract sample) {
        store.editor().admit(List.of(sample.upserted(clock.instant())), CatchUpMode.CATCH_UP);
    }

    void cancel(SampleContract sample) {
        store.editor().admit(List.of(sample.cancelled(clock.instant())), CatchUpMode.CATCH_UP);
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
        stub(DeadLetterWorkflow.TYPE, DeadLetterWorkflow.id(deadLetter.id()))
                .signalWithStart(
                        signal, new Object[0], new Object[] {deadLetter.id().value()});
    }

    private void relay() {
        List<Outbox.Entry> entries = store.outbox().lease(SampleContract.at("2100-01-01T00:00Z"), 100, Duration.ZERO);
        store.outbox().remove(entries);
        for (OutboxMessage outboxMessage :
                entries.stream().map(Outbox.Entry::outboxMessage).toList()) {
            if (outboxMessage.reminder() == null) {
                stub(RenewalWorkflow.TYPE, RenewalWorkflow.id(outboxMessage.contract()))
                        .signalWithStart(
                                "changed", new Object[0], new Object[] {ContractRef.to(outboxMessage.contract())});
            } else {
                signal(store.reminders().find(outboxMessage.reminder()).orElseThrow(), "changed");
            }
        }
    }

    private WorkflowStub stub(String type, String id) {
        return temporal.getWorkflowClient()
                .newUntypedWorkflowStub(
                        type,
                        WorkflowOptions.newBuilder()
                                .setWorkflowId(id)
                                .setTaskQueue(TaskQueues.WORKFLOWS)
                                .build());
    }

    @Override
    public void close() {
        activities.getBean(ReminderSenders.class).stop();
        temporal.close();
        activities.close();
        store.close();
        simulator.close();
    }
}
