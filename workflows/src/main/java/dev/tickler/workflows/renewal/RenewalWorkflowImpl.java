package dev.tickler.workflows.renewal;

import dev.tickler.workflows.Labels;
import dev.tickler.workflows.StoreCalls;
import io.temporal.failure.CanceledFailure;
import io.temporal.failure.TemporalFailure;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.ContinueAsNewOptions;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

public final class RenewalWorkflowImpl implements RenewalWorkflow {
    private final PlanningActivities planning = StoreCalls.stub(PlanningActivities.class, "Ask the store");
    private final Errands errands = new Errands(this::changed);

    private Agenda agenda = Agenda.UNREAD;
    private boolean outdated;

    @Override
    public String run(ContractRef contract) {
        try {
            readAgenda(contract);
            LocalDate renewalDate = agenda.renewalDate();
            while (agenda.hasWork() || outdated || errands.areAboutToEnd()) {
                if (errands.areDone()
                        && (isAnotherRenewalThan(renewalDate)
                                || Workflow.getInfo().isContinueAsNewSuggested())) {
                    continueAsNew(contract);
                }
                followAgenda();
                readAgenda(contract);
            }
            return agenda.summary();
        } catch (TemporalFailure failure) {
            if (CancellationScope.current().isCancelRequested()) {
                Workflow.newDetachedCancellationScope(() -> stopRenewal(contract))
                        .run();
                throw new CanceledFailure("This renewal's remaining reminders are skipped");
            }
            throw failure;
        }
    }

    @Override
    public void changed() {
        outdated = true;
    }

    @Override
    public Agenda status() {
        return agenda;
    }

    private void readAgenda(ContractRef contract) {
        outdated = false;
        agenda = planning.readAgenda(contract);
        Workflow.setCurrentDetails(agenda.summary());
        if (agenda.deadline() != null) {
            Labels.update(Labels.DEADLINE, agenda.deadline().toString());
        }
    }

    /** Starts each errand at its time, until one ends, the contract changes or the term rolls over. */
    private void followAgenda() {
        for (Errand errand : agenda.errands().stream().filter(errands::lack).toList()) {
            if (!sleepUntil(errand.startAt(), errand.summary())) {
                return;
            }
            errands.start(errand);
        }
        if (agenda.rollsOverAt() != null && errands.areDone()) {
            sleepUntil(agenda.rollsOverAt(), "Until the deadline ends and the next term is planned");
        } else {
            Workflow.await(() -> outdated);
        }
    }

    /** Returns false if the agenda was outdated first. */
    private boolean sleepUntil(Instant instant, String summary) {
        long millis = instant.toEpochMilli() - Workflow.currentTimeMillis();
        if (millis > 0 && !outdated) {
            Alarm alarm = new Alarm(Duration.ofMillis(millis), summary);
            Workflow.await(() -> outdated || alarm.hasRung());
            alarm.cancel();
        }
        return !outdated;
    }

    private boolean isAnotherRenewalThan(@Nullable LocalDate renewalDate) {
        return agenda.renewalDate() != null && !agenda.renewalDate().equals(renewalDate);
    }

    private void continueAsNew(ContractRef contract) {
        Workflow.continueAsNew(
                ContinueAsNewOptions.newBuilder()
                        .setTypedSearchAttributes(Workflow.getTypedSearchAttributes())
                        .build(),
                contract);
    }

    private void stopRenewal(ContractRef contract) {
        LocalDate renewalDate = planning.readAgenda(contract).renewalDate();
        if (renewalDate != null) {
            planning.stopRenewal(contract, renewalDate);
        }
    }
}
