package dev.tickler.intake.config;

import dev.tickler.domain.calendar.Policy;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A tenant's defaults for its contracts, and the sender of its messages.
 *
 * @param policy the name of the policy for contracts that name none
 */
public record Tenant(
        Sender sender,
        @Nullable ZoneId timeZone,
        @Nullable String country,
        Locale locale,
        String policy,
        List<LocalDate> holidays) {
    static final Tenant DEFAULT =
            new Tenant(new Sender(null, null, null, null), null, null, Locale.ENGLISH, Policy.DEFAULT_NAME, List.of());

    /**
     * Who a tenant's messages are from. Where a component is null, the worker's setting applies.
     *
     * @param name the company, as messages call it
     * @param sms a phone number or a Twilio Messaging Service SID
     */
    public record Sender(
            @Nullable String name,
            @Nullable String email,
            @Nullable String replyTo,
            @Nullable String sms) {}
}
