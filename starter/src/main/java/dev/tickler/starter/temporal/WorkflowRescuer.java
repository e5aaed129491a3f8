package dev.tickler.starter.temporal;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.platform.BackgroundJob;
import dev.tickler.store.ContractEditor;
import dev.tickler.store.ContractRepository;
import dev.tickler.store.DeadLetterRepository;
import dev.tickler.store.Outbox;
import dev.tickler.store.OutboxMessage;
import dev.tickler.store.ReminderRepository;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Finds contracts and dead letters that should have a running workflow and have none, and starts it again. Workflows
 * hold nothing that the store does not, so a terminated one, or a lost namespace, costs only the time until this runs.
 */
@Component
class WorkflowRescuer extends BackgroundJob {
    private static final Logger log = LoggerFactory.getLogger(WorkflowRescuer.class);

    /** A sweep lists every running workflow, so it rests in proportion: seconds for a few, minutes for very many. */
    private static final Duration REST_PER_WORKFLOW = Duration.ofMillis(10);

    private static final Duration SHORTEST_REST = Duration.ofSeconds(10);
    private static final Duration LONGEST_REST = Duration.ofMinutes(15);

    private final ContractRepository contractRepository;
    private final DeadLetterRepository deadLetterRepository;
    private final Outbox outbox;
    private final ContractEditor editor;
    private final ReminderRepository reminders;
    private final WorkflowGateway workflows;
    private final InstantSource clock;

    WorkflowRescuer(
            ContractRepository contractRepository,
            DeadLetterRepository deadLetterRepository,
            Outbox outbox,
            ContractEditor editor,
            ReminderRepository reminders,
            WorkflowGateway workflows,
            InstantSource clock) {
        super("look for lost workflows");
        this.contractRepository = contractRepository;
        this.deadLetterRepository = deadLetterRepository;
        this.outbox = outbox;
        this.editor = editor;
        this.reminders = reminders;
        this.workflows = workflows;
        this.clock = clock;
    }

    @Override
    protected Duration round() {
        // In this order, a workflow that is being started meanwhile shows up in the outbox or as running.
        List<ContractKey> contracts = contractRepository.needingAWorkflow();
        List<ReminderId> deadLetters = deadLetterRepository.ids();
        Set<ContractKey> announced = outbox.contracts();
        Set<String> renewalsRunning = workflows.running(RenewalWorkflow.TYPE);
        Set<String> deadLettersRunning = workflows.running(DeadLetterWorkflow.TYPE);

        List<OutboxMessage> lost = Stream.concat(
                        contracts.stream()
                                .filter(key ->
                                        !announced.contains(key) && !renewalsRunning.contains(RenewalWorkflow.id(key)))
                                .flatMap(key ->
                                        editor
                                                .find(key)
                                                .flatMap(stored -> stored.outboxMessage(clock.instant()))
                                                .stream()),
                        deadLetters.stream()
                                .filter(id -> !deadLettersRunning.contains(DeadLetterWorkflow.id(id)))
                                .flatMap(id -> reminders.find(id).stream())
                                .filter(reminder -> reminder.is(ReminderState.DEAD_LETTERED)
                                        && !announced.contains(reminder.key().contract()))
                                .map(reminder -> OutboxMessage.deadLetter(reminder, clock.instant())))
                .toList();
        outbox.add(lost);
        if (!lost.isEmpty()) {
            log.info("Starting {} workflow(s) that should be running and are not listed as such", lost.size());
        }
        return restAfter(contracts.size() + deadLetters.size());
    }

    private static Duration restAfter(int workflows) {
        return Duration.ofMillis(Math.min(
                SHORTEST_REST.plus(REST_PER_WORKFLOW.multipliedBy(workflows)).toMillis(), LONGEST_REST.toMillis()));
    }
}
