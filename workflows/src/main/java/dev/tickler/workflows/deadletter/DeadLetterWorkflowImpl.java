package dev.tickler.workflows.deadletter;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.reminder.Decision;
import dev.tickler.workflows.LocalActivityStubs;
import dev.tickler.workflows.SearchAttributeKeys;
import io.temporal.common.converter.DataConverterException;
import io.temporal.common.converter.RawValue;
import io.temporal.workflow.DynamicSignalHandler;
import io.temporal.workflow.Promise;
import io.temporal.workflow.TimerOptions;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInit;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

public final class DeadLetterWorkflowImpl implements DeadLetterWorkflow {
    /** Keeps a worker whose clock is behind Temporal's from reading the dead letter in a tight loop. */
    private static final Duration MIN_REFRESH_DELAY = Duration.ofSeconds(10);

    private final DeadLetterActivities activities =
            LocalActivityStubs.stub(DeadLetterActivities.class, "Ask the store");
    private final SqsMirror mirror;

    private final String id;

    /** The signals that have yet to be handled. An empty one only asks to read the dead letter again. */
    private final List<Optional<DecisionSignal>> requests = new ArrayList<>();

    private DeadLetterStatus status = DeadLetterStatus.UNREAD;
    private @Nullable Promise<Void> refreshTimer;

    /** Why the latest signal changed nothing. */
    private @Nullable String note;

    @WorkflowInit
    public DeadLetterWorkflowImpl(String reminderId, @Nullable SqsCopy copy) {
        id = reminderId;
        mirror = new SqsMirror(id, copy);
    }

    @Override
    public String run(String reminderId, @Nullable SqsCopy copy) {
        Workflow.registerListener((DynamicSignalHandler)
                (name, input) -> show("A signal changed nothing, because this workflow has no signal of that name."));
        if (requests.isEmpty()) {
            changed();
        }
        do {
            Workflow.await(() -> !requests.isEmpty() || Workflow.getInfo().isContinueAsNewSuggested());
            if (requests.isEmpty()) {
                Workflow.continueAsNew(SearchAttributeKeys.carriedOver(), id, mirror.latest());
            }
            takeNextRequest().ifPresentOrElse(this::execute, () -> updateStatus(activities.readDeadLetter(id)));
        } while (status.open() || !requests.isEmpty());
        return status.summary();
    }

    /** A discard goes ahead of the other signals, so that it stops a redrive that has not been carried out yet. */
    private Optional<DecisionSignal> takeNextRequest() {
        int discard = requests.stream()
                .map(request -> request.filter(DecisionSignal::isDiscard).isPresent())
                .toList()
                .indexOf(true);
        boolean goesAhead = discard > 0 && Workflow.getVersion("discard-first", Workflow.DEFAULT_VERSION, 1) == 1;
        return requests.remove(goesAhead ? discard : 0);
    }

    private void execute(DecisionSignal signal) {
        updateStatus(signal.execute(activities, id));
        show(signal.explain(status));
    }

    private void updateStatus(DeadLetterStatus latest) {
        if (latest.open() && !Objects.equals(latest.failedAt(), status.failedAt())) {
            SearchAttributeKeys.update(SearchAttributeKeys.REASON, requireNonNull(latest.reason()));
            mirror.follow(requireNonNull(latest.failedAt()));
        }
        boolean timerIsSet = refreshTimer != null
                && !refreshTimer.isCompleted()
                && Objects.equals(latest.validUntil(), status.validUntil());
        // Histories from 0.1.0 have no validUntil, so they replay without this timer.
        if (latest.validUntil() != null && !timerIsSet) {
            refreshAt(latest.validUntil());
        }
        status = latest;
        show(latest.open() ? note : null);
    }

    private void refreshAt(Instant time) {
        refreshTimer = Workflow.newTimer(
                Duration.ofMillis(
                        Math.max(time.toEpochMilli() - Workflow.currentTimeMillis(), MIN_REFRESH_DELAY.toMillis())),
                TimerOptions.newBuilder().setSummary("Until the deadline ends").build());
        refreshTimer.thenApply(fired -> requests.add(Optional.empty()));
    }

    private void show(@Nullable String newNote) {
        note = newNote;
        Workflow.setCurrentDetails(status().summary());
    }

    @Override
    public void redrive(@Nullable RawValue keyName, @Nullable RawValue failedAt) {
        receive(Decision.REDRIVE, keyName, failedAt);
    }

    @Override
    public void redriveMayDuplicate(@Nullable RawValue keyName, @Nullable RawValue failedAt) {
        receive(Decision.REDRIVE_MAY_DUPLICATE, keyName, failedAt);
    }

    @Override
    public void discard(@Nullable RawValue keyName, @Nullable RawValue failedAt) {
        receive(Decision.DISCARD, keyName, failedAt);
    }

    /**
     * A signal that names no failure is about the one on show, or else the one that started this run. A reset keeps
     * both as they were, so the signals that it applies again cannot act on a later failure.
     */
    private void receive(Decision decision, @Nullable RawValue keyName, @Nullable RawValue failedAt) {
        Instant runStartedAt = Instant.ofEpochMilli(Workflow.getInfo().getRunStartedTimestampMillis());
        try {
            requests.add(Optional.of(new DecisionSignal(
                    decision, keyName, failedAt, requireNonNullElse(status.failedAt(), runStartedAt))));
        } catch (DataConverterException e) {
            show(
                    DecisionSignal.changedNothing(
                            decision,
                            "its input could not be read. Send it again with no input, or with a name in quotes such as `\"on-call\"`."));
        }
    }

    @Override
    public void changed() {
        requests.add(Optional.empty());
    }

    @Override
    public DeadLetterStatus status() {
        return status.withNote(note);
    }
}
