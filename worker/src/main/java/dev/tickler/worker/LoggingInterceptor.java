package dev.tickler.worker;

import dev.tickler.activities.sending.ReminderSenders;
import dev.tickler.domain.reminder.ReminderId;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptor;
import io.temporal.common.interceptors.ActivityInboundCallsInterceptorBase;
import io.temporal.common.interceptors.WorkerInterceptorBase;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Adds the reminder's idempotency key to whatever an activity logs. Temporal's SDK adds the workflow's id. */
final class LoggingInterceptor extends WorkerInterceptorBase {
    private static final Logger log = LoggerFactory.getLogger(LoggingInterceptor.class);

    @Override
    public ActivityInboundCallsInterceptor interceptActivity(ActivityInboundCallsInterceptor next) {
        return new ActivityInboundCallsInterceptorBase(next) {
            @Override
            public ActivityOutput execute(ActivityInput input) {
                // An activity whose first argument is a string is about one reminder, and that string is its id.
                if (input.getArguments().length > 0 && input.getArguments()[0] instanceof String reminderId) {
                    MDC.put(ReminderSenders.LOG_FIELD, new ReminderId(reminderId).idempotencyKey());
                }
                try {
                    ActivityOutput output = super.execute(input);
                    log.debug("Result: {}", output.getResult());
                    return output;
                } finally {
                    MDC.remove(ReminderSenders.LOG_FIELD);
                }
            }
        };
    }
}
