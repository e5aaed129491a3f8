package dev.tickler.simulator;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One send request, and its result. An email to several people makes a call for each.
 *
 * @param at when the request arrived
 * @param subject empty for an SMS
 * @param html empty for an SMS
 * @param key SendGrid's custom argument {@code idempotency_key}, or the {@code key} parameter of Twilio's callback URL
 * @param status the HTTP status of the reply, which may still be on its way; 0 if there is none
 * @param accepted whether the provider took the message, whatever it replied
 * @param messageId SendGrid's {@code X-Message-Id} or Twilio's message SID, if accepted
 * @param request the raw body
 */
public record Call(
        VendorName provider,
        Instant at,
        String to,
        String from,
        String subject,
        String text,
        String html,
        @Nullable String key,
        int status,
        boolean accepted,
        @Nullable String messageId,
        String request) {}
