package dev.tickler.starter.temporal;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.starter.leader.LeaderElection;
import dev.tickler.starter.leader.LeaderJob;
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
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Restarts the workflow of any contract or dead letter that should have a running one and has none. The database holds
 * all the state, so a terminated workflow or a lost namespace only causes a delay until this job runs.
 */
@Component
class WorkflowRescuer extends LeaderJob {
    private static final Logger log = LoggerFactory.getLogger(WorkflowRescuer.class);

    private static final int PAGE_SIZE = 500;
    private static final DeadLetterRepository.Filter EVERY_DEAD_LETTER =
            new DeadLetterRepository.Filter(ContractKey.EVERY_TENANT, null, null, null, null, null, null);

    /** A run checks every workflow, so the delay between runs grows with their number, from seconds to minutes. */
    private static final Duration DELAY_PER_WORKFLOW = Duration.ofMillis(10);

    private static final Duration MIN_DELAY = Duration.ofSeconds(10);
    private static final Duration MAX_DELAY = Duration.ofMinutes(15);

    private final ContractRepository contracts;
    private final DeadLetterRepository deadLetters;
    private final Outbox outbox;
    private final ContractEditor editor;
    private final ReminderRepository reminders;
    private final WorkflowGateway workflows;
    private final InstantSource clock;

    WorkflowRescuer(
            ContractRepository contracts,
            DeadLetterRepository deadLetters,
            Outbox outbox,
            ContractEditor editor,
            ReminderRepository reminders,
            WorkflowGateway workflows,
            InstantSource clock,
            LeaderElection election) {
        super("look for lost workflows", election);
        this.contracts = contracts;
        this.deadLetters = deadLetters;
        this.outbox = outbox;
        this.editor = editor;
        this.reminders = reminders;
        this.workflows = workflows;
        this.clock = clock;
    }

    @Override
    protected Duration runAsLeader() {
        int checked = rescueRenewals() + rescueDeadLetters();
        Duration delay = MIN_DELAY.plus(DELAY_PER_WORKFLOW.multipliedBy(checked));
        return Collections.min(List.of(delay, MAX_DELAY));
    }

    private int rescueRenewals() {
        int checked = 0;
        for (List<ContractKey> page = contracts.needingAWorkflow(null, PAGE_SIZE);
                !page.isEmpty() && shouldContinue();
                page = contracts.needingAWorkflow(page.getLast(), PAGE_SIZE)) {
            restart(lostAmong(page, key -> key, RenewalWorkflow::id)
                    .flatMap(key -> editor.find(key).stream())
                    .flatMap(stored -> stored.outboxMessage(clock.instant()).stream()));
            checked += page.size();
        }
        return checked;
    }

    private int rescueDeadLetters() {
        int checked = 0;
        for (List<Reminder> page = deadLettersAfter(DeadLetterRepository.Cursor.START);
                !page.isEmpty() && shouldContinue();
                page = deadLettersAfter(DeadLetterRepository.Cursor.after(page.getLast()))) {
            restart(lostAmong(page, letter -> letter.key().contract(), letter -> DeadLetterWorkflow.id(letter.id()))
                    .flatMap(letter -> reminders.find(letter.id()).stream())
                    .filter(letter -> letter.is(ReminderState.DEAD_LETTERED))
                    .map(letter -> OutboxMessage.deadLetter(letter, clock.instant())));
            checked += page.size();
        }
        return checked;
    }

    private List<Reminder> deadLettersAfter(DeadLetterRepository.Cursor cursor) {
        return deadLetters.matching(EVERY_DEAD_LETTER, cursor).limit(PAGE_SIZE).toList();
    }

    /** Reads the outbox before Temporal, so that a workflow that is just being started shows up in one of them. */
    private <T> Stream<T> lostAmong(List<T> page, Function<T, ContractKey> contract, Function<T, String> workflowId) {
        Set<ContractKey> inOutbox = outbox.contractsAmong(page.stream().map(contract));
        Set<String> running =
                workflows.runningAmong(page.stream().map(workflowId).toList());
        return page.stream()
                .filter(item -> !inOutbox.contains(contract.apply(item)) && !running.contains(workflowId.apply(item)));
    }

    private void restart(Stream<OutboxMessage> messages) {
        List<OutboxMessage> lost = messages.toList();
        if (!lost.isEmpty()) {
            outbox.add(lost);
            log.info("Starting {} workflow(s) that should be running, but that Temporal does not list", lost.size());
        }
    }
}
