package dev.tickler.workflows.renewal;

import dev.tickler.domain.contract.ContractKey;
import io.temporal.workflow.QueryMethod;
import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/** Sees one contract's reminders out, one run for each renewal. It keeps the time; the store keeps the facts. */
@WorkflowInterface
public interface RenewalWorkflow {
    String ID_PREFIX = "renewal/";

    static String id(ContractKey contract) {
        return ID_PREFIX + contract;
    }

    /** Returns why there is nothing more to do. */
    @WorkflowMethod
    String run(ContractRef contract);

    @SignalMethod(description = "Read the contract again. Harmless at any time")
    void changed();

    @QueryMethod(description = "What this renewal is waiting for")
    Agenda status();
}
