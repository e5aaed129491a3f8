package dev.tickler.workflows.renewal;

import io.temporal.activity.ActivityInterface;
import java.time.LocalDate;

@ActivityInterface
public interface PlanningActivities {
    Agenda readAgenda(ContractRef contract);

    /** Skips what is left of that renewal's reminders, and notes it on the contract. */
    void stopRenewal(ContractRef contract, LocalDate renewalDate);
}
