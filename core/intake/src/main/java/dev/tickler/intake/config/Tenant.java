package dev.tickler.intake.config;

import dev.tickler.domain.calendar.Policy;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a tenant's contracts fall back on, and who its messages are from.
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
     * Where a part is null, the worker's own setting applies.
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
