package dev.tickler.starter.receipts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.twilio.security.RequestValidator;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.platform.providers.TwilioProperties;
import dev.tickler.platform.providers.TwilioStatuses;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.http.RequestBodies;
import dev.tickler.starter.replies.ReplyService;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.util.Map;
import org.apache.hc.core5.net.WWWFormCodec;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Twilio's webhooks: the delivery status of Tickler's texts, and the texts that people send back. */
@RestController
class TwilioWebhook {
    private static final DataSize MAX_BODY_SIZE = DataSize.ofMegabytes(1);

    private final RequestBodies bodies;
    private final ReceiptService receipts;
    private final ReplyService replies;
    private final @Nullable RequestValidator validator;
    private final @Nullable URI publicUrl;

    TwilioWebhook(
            ReceiptService receipts,
            ReplyService replies,
            TwilioProperties twilio,
            TicklerProperties tickler,
            RequestBodies bodies) {
        this.bodies = bodies;
        this.receipts = receipts;
        this.replies = replies;
        this.validator = twilio.authToken() == null ? null : new RequestValidator(twilio.authToken());
        this.publicUrl = tickler.publicUrl();
    }

    /** The signed URL holds the idempotency key, so a receipt matches even if Twilio's answer to the send was lost. */
    @PostMapping(TwilioStatuses.STATUS_PATH)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void status(HttpServletRequest request) {
        Map<String, String> form = verifiedForm(request);
        String errorCode = form.getOrDefault("ErrorCode", "");
        Receipt receipt = TwilioStatuses.receipt(
                form.getOrDefault("MessageStatus", ""),
                form.get("MessageSid"),
                errorCode.matches("\\d{1,9}") ? Integer.valueOf(errorCode) : null);
        String key = decode(requireNonNullElse(request.getQueryString(), "")).getOrDefault("key", "");
        receipts.apply(ReminderId.fromKey(key).map(id -> new ReceiptService.Report(id, receipt)).stream()
                .toList());
    }

    /** Answers with no message of its own: Twilio confirms a STOP or a START by itself. */
    @PostMapping("/webhooks/twilio/inbound")
    ResponseEntity<String> inbound(HttpServletRequest request) {
        Map<String, String> form = verifiedForm(request);
        String messageId = form.getOrDefault("MessageSid", "");
        String phone = form.getOrDefault("From", "");
        if (messageId.isEmpty() || phone.isEmpty()) {
            throw ApiException.badRequest("An incoming message needs a MessageSid and a From");
        }
        replies.receive(messageId, phone, form.getOrDefault("Body", ""), form.getOrDefault("OptOutType", ""));
        return ResponseEntity.ok().contentType(MediaType.TEXT_XML).body("<Response/>");
    }

    /** Twilio signs the URL that it called, which behind a proxy is not the one that this server sees. */
    private Map<String, String> verifiedForm(HttpServletRequest request) {
        if (validator == null || publicUrl == null) {
            throw ApiException.forbidden(
                    "No signature can be checked without TWILIO_AUTH_TOKEN and TICKLER_PUBLIC_URL. Twilio signs with the auth token even when an API key sends.");
        }
        Map<String, String> form = decode(new String(bodies.ofWebhook(request, MAX_BODY_SIZE), UTF_8));
        String url = publicUrl
                + request.getRequestURI()
                + (request.getQueryString() == null ? "" : "?" + request.getQueryString());
        String signature = request.getHeader("X-Twilio-Signature");
        if (signature == null || !validator.validate(url, form, signature)) {
            throw ApiException.forbidden("The signature is missing or wrong");
        }
        return form;
    }

    /** The servlet's own parameters mix the query with the form, but the signature check needs the form alone. */
    private static Map<String, String> decode(String form) {
        return WWWFormCodec.parse(form, UTF_8).stream()
                .collect(toMap(
                        pair -> pair.getName(),
                        pair -> requireNonNullElse(pair.getValue(), ""),
                        (first, second) -> first));
    }
}
