package dev.tickler.workflows.restore;

import io.temporal.workflow.Workflow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Workers read the marks from the history, so this only has to keep the history short. */
public final class DatabaseMarkWorkflowImpl implements DatabaseMarkWorkflow {
    private static final int MAX_MARKS_PER_RUN = 25;

    private final List<DatabaseMark> marks = new ArrayList<>();

    @Override
    public void run(DatabaseMark first) {
        marks.add(first);
        Workflow.await(() -> marks.size() >= MAX_MARKS_PER_RUN);
        Workflow.continueAsNew(Collections.max(marks, DatabaseMark.BY_TIME));
    }

    @Override
    public void record(DatabaseMark mark) {
        marks.add(mark);
    }
}
