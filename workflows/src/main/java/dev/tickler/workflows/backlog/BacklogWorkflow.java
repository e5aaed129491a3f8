package dev.tickler.workflows.backlog;

import dev.tickler.domain.calendar.Channel;
import io.temporal.workflow.SignalMethod;
import io.temporal.workflow.WorkflowInterface;
import io.temporal.workflow.WorkflowMethod;

/**
 * Sends one channel's reminders that their own workflows cannot send in time: a burst, those that are overdue, and those
 * that are parked. It runs only while there are such reminders.
 */
@WorkflowInterface
public interface BacklogWorkflow {
    String TYPE = "BacklogWorkflow";

    static String id(Channel channel) {
        return "backlog/" + channel;
    }

    @WorkflowMethod(name = TYPE)
    void run(Channel channel);

    @SignalMethod(name = "wake", description = "Have one more worker send the backlog. Harmless at any time")
    void wake();
}
