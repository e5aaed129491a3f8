package dev.tickler.workflows.renewal;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;
import java.time.LocalDate;

@ActivityInterface
public interface PlanningActivities {
    @ActivityMethod(name = "ReadAgenda")
    RenewalSchedule loadSchedule(ContractRef contract);

    /** Skips what is left of that renewal's reminders, and notes it on the contract. */
    @ActivityMethod(name = "StopRenewal")
    void stopRenewal(ContractRef contract, LocalDate renewalDate);
}
