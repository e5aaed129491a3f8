package dev.tickler.workflows;

import dev.tickler.domain.calendar.Channel;

/** Each outside service has a task queue of its own, so that an outage of one does not delay the others. */
public final class TaskQueues {
    public static final String WORKFLOWS = "tickler";
    public static final String EMAIL = "tickler-email";
    public static final String SMS = "tickler-sms";
    public static final String EMAIL_BACKLOG = "tickler-email-backlog";
    public static final String SMS_BACKLOG = "tickler-sms-backlog";
    public static final String SQS = "tickler-sqs";

    private TaskQueues() {}

    public static String of(Channel channel) {
        return switch (channel) {
            case EMAIL -> EMAIL;
            case SMS -> SMS;
        };
    }

    /** The backlog has queues of its own, because it is needed just when the others are full. */
    public static String backlogOf(Channel channel) {
        return switch (channel) {
            case EMAIL -> EMAIL_BACKLOG;
            case SMS -> SMS_BACKLOG;
        };
    }
}
