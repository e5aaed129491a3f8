package dev.tickler.starter.receipts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.providers.SendGridProperties;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.http.RequestBodies;
import jakarta.servlet.http.HttpServletRequest;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import org.jspecify.annotations.Nullable;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * SendGrid's signed Event Webhook. The timestamp's age is not checked: SendGrid retries for a day, and a replay tells
 * the ledger nothing new.
 */
@RestController
class SendGridWebhook {
    private static final String KEY_SETTING = "SENDGRID_WEBHOOK_KEY";

    /** SendGrid posts at most 768 KB at a time. */
    private static final DataSize MAX_BODY_SIZE = DataSize.ofMegabytes(4);

    private final RequestBodies bodies;
    private final SendGridEventService events;
    private final @Nullable PublicKey key;

    SendGridWebhook(SendGridEventService events, SendGridProperties sendGrid, RequestBodies bodies) {
        this.bodies = bodies;
        this.events = events;
        this.key = sendGrid.webhookKey() == null
                ? null
                : Settings.parse(KEY_SETTING, sendGrid.webhookKey(), SendGridWebhook::publicKey);
    }

    @PostMapping("/webhooks/sendgrid")
    void receive(HttpServletRequest request) {
        byte[] body = bodies.ofWebhook(request, MAX_BODY_SIZE);
        verify(
                body,
                request.getHeader("X-Twilio-Email-Event-Webhook-Timestamp"),
                request.getHeader("X-Twilio-Email-Event-Webhook-Signature"));
        events.apply(RequestBodies.json(body));
    }

    private void verify(byte[] body, @Nullable String timestamp, @Nullable String signature) {
        if (key == null) {
            throw ApiException.forbidden(KEY_SETTING + " is not set, so no signature can be checked");
        }
        if (timestamp == null || signature == null || !isSigned(key, timestamp, body, signature)) {
            throw ApiException.forbidden("The signature is missing or wrong");
        }
    }

    private static boolean isSigned(PublicKey key, String timestamp, byte[] body, String signature) {
        try {
            Signature ecdsa = Signature.getInstance("SHA256withECDSA");
            ecdsa.initVerify(key);
            ecdsa.update(timestamp.getBytes(UTF_8));
            ecdsa.update(body);
            return ecdsa.verify(Base64.getDecoder().decode(signature));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            return false;
        }
    }

    private static PublicKey publicKey(String base64) {
        try {
            return KeyFactory.getInstance("EC")
                    .generatePublic(new X509EncodedKeySpec(Base64.getDecoder().decode(base64)));
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new InvalidValueException(
                    "must be the verification key that SendGrid shows for its signed Event Webhook");
        }
    }
}
