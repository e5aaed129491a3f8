package dev.tickler.workflows.renewal;

import dev.tickler.workflows.Labels;
import dev.tickler.workflows.StoreCalls;
import io.temporal.failure.CanceledFailure;
import io.temporal.failure.TemporalFailure;
import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

public final class RenewalWorkflowImpl implements RenewalWorkflow {
    private final PlanningActivities planning = StoreCalls.stub(PlanningActivities.class, "Ask the store");
    private final Errands errands = new Errands(this::crossOff, this::changed);

    private Agenda agenda = Agenda.UNREAD;
    private boolean outdated;

    @Override
    public String run(ContractRef contract) {
        try {
            readAgenda(contract);
            LocalDate renewalDate = agenda.renewalDate();
            while (!followAgendaToTheEnd()) {
                readAgenda(contract);
                if (errands.areDone()
                        && (hasMovedOnFrom(renewalDate) || Workflow.getInfo().isContinueAsNewSuggested())) {
                    Workflow.continueAsNew(Labels.carriedOver(), contract);
                }
            }
            return agenda.summary() + " Nothing is left to send.";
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

    /** Starts each errand at its time. Returns false as soon as another agenda is needed. */
    private boolean followAgendaToTheEnd() {
        for (Errand errand : agenda.errands().stream().filter(errands::lack).toList()) {
            if (!sleepUntil(errand.startAt(), errand.summary())) {
                return false;
            }
            errands.start(errand);
        }
        Workflow.await(() -> outdated || errands.areDoneWith(agenda));
        Instant reviewAt = agenda.reviewAt();
        if (reviewAt != null) {
            sleepUntil(reviewAt, "Until there is more to plan");
        }
        return !outdated && reviewAt == null;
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

    /** Another errand for the same reminder was passed over for this one, and may be a redrive that came meanwhile. */
    private void crossOff(Errand done) {
        agenda = agenda.without(done);
        outdated |= agenda.lists(done);
    }

    private boolean hasMovedOnFrom(@Nullable LocalDate renewalDate) {
        return agenda.renewalDate() != null && !agenda.renewalDate().equals(renewalDate);
    }

    private void stopRenewal(ContractRef contract) {
        LocalDate renewalDate = planning.readAgenda(contract).renewalDate();
        if (renewalDate != null) {
            planning.stopRenewal(contract, renewalDate);
        }
    }
}
