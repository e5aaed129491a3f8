package dev.tickler.workflows;

import dev.tickler.domain.calendar.Channel;

/** Each provider has a queue of its own, so that one outage cannot hold up the rest. */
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
