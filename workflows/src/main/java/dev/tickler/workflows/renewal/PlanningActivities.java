package dev.tickler.workflows.renewal;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;
import java.time.LocalDate;

/** The local activities through which a renewal's workflow uses the store. */
@ActivityInterface
public interface PlanningActivities {
    /** Reads what the workflow has to do. It writes nothing. */
    @ActivityMethod(name = "ReadAgenda")
    RenewalSchedule loadSchedule(ContractRef contract);

    /** Plans the contract again for the time that has passed, stores the result, and returns the new schedule. */
    @ActivityMethod(name = "UpdatePlan")
    RenewalSchedule updatePlan(ContractRef contract);

    /** Skips that renewal's remaining reminders, and records that on the contract. */
    @ActivityMethod(name = "StopRenewal")
    void stopRenewal(ContractRef contract, LocalDate renewalDate);
}
