package dev.tickler.workflows;

import dev.tickler.domain.calendar.Channel;

/** Each outside service has a task queue of its own, so that an outage of one does not delay the others. */
public final class TaskQueues {
    public static final String WORKFLOWS = "tickler";
    public static final String EMAIL = "tickler-email";
    public static final String SMS = "tickler-sms";
    public static final String SQS = "tickler-sqs";

    private TaskQueues() {}

    public static String of(Channel channel) {
        return switch (channel) {
            case EMAIL -> EMAIL;
            case SMS -> SMS;
        };
    }
}
