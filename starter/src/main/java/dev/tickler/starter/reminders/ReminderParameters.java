package dev.tickler.starter.reminders;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.listing.FilterValues;
import dev.tickler.store.ReminderQuery;
import io.swagger.v3.oas.annotations.Parameter;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Which reminders a caller asks for, as they wrote it. A null matches anything. */
public record ReminderParameters(
        @Nullable String tenant,

        @Parameter(description = "A contract's id") @Nullable
        String contract,

        @Parameter(description = "The earliest due time: an instant, or a date for the start of that day in UTC")
        @Nullable
        String from,

        @Parameter(description = "The latest due time: an instant, or a date for the end of that day in UTC") @Nullable
        String to,

        @Parameter(description = "One or more values, separated by commas") @Nullable
        String state,

        @Parameter(description = "Why it waits, was skipped or is a dead letter") @Nullable
        String reason,

        @Parameter(description = "email or sms") @Nullable String channel,

        @Parameter(description = "true for only those that the overview counts as overdue") @Nullable
        String overdue) {

    ReminderQuery.Filter filterFor(Caller caller, Instant now) {
        ReminderQuery.Filter filter = new ReminderQuery.Filter(
                caller.scope(tenant),
                ApiException.parseIfGiven("contract", contract, ValueParsers::id),
                ApiException.parseIfGiven("from", from, text -> instant(text, LocalTime.MIN)),
                ApiException.parseIfGiven("to", to, text -> instant(text, LocalTime.MAX)),
                FilterValues.anyOf("state", state, ReminderState.values()),
                FilterValues.oneOf("reason", reason, Reason.values()),
                FilterValues.oneOf("channel", channel, Channel.values()),
                "true".equals(FilterValues.oneOf("overdue", overdue, new String[] {"true", "false"})) ? now : null);
        FilterValues.requireInOrder(filter.from(), filter.to());
        return filter;
    }

    /** A date stands for that time of its day, in UTC. */
    private static Instant instant(String text, LocalTime timeOfDay) {
        return text.matches("[\\d-]+")
                ? ValueParsers.date(text).atTime(timeOfDay).toInstant(ZoneOffset.UTC)
                : ValueParsers.instant(text);
    }
}
