package dev.tickler.workflows.renewal;

import dev.tickler.domain.Hashes;
import dev.tickler.domain.contract.ContractKey;
import io.temporal.workflow.QueryMethod;
import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/** Sends one contract's reminders at their times, with one run for each renewal. All other state is in the store. */
@WorkflowInterface
public interface RenewalWorkflow {
    String TYPE = "RenewalWorkflow";
    String ID_PREFIX = "renewal/";

    /** A cluster on PostgreSQL or MySQL cannot store an id of over 255 characters, so a longer one is hashed. */
    static String id(ContractKey contract) {
        String id = ID_PREFIX + contract;
        return id.length() <= 255
                ? id
                : ID_PREFIX + new ContractKey(contract.tenantId(), "#" + Hashes.of(contract.contractId()));
    }

    /** Returns why there is nothing more to do. */
    @WorkflowMethod(name = TYPE)
    String run(ContractRef contract);

    @SignalMethod(name = "changed", description = "Read the contract again. Harmless at any time")
    void changed();

    @QueryMethod(name = "status", description = "What this renewal is waiting for")
    RenewalSchedule status();
}
