package dev.tickler.workflows.restore;

import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/**
 * Keeps a record of the latest write to the database, outside the database. A worker that starts on a database which lacks the
 * latest mark knows that it has been restored from a backup. There is one such workflow for each installation.
 */
@WorkflowInterface
public interface DatabaseMarkWorkflow {
    String TYPE = "DatabaseMarkWorkflow";
    String ID_PREFIX = "database-mark/";

    @WorkflowMethod(name = TYPE)
    void run(DatabaseMark first);

    @SignalMethod(name = "record", description = "Sent by workers. Do not send it by hand")
    void record(DatabaseMark mark);
}
