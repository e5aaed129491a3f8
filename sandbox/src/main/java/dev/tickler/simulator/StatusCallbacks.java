package dev.tickler.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Twilio's receipts: one signed form for each status, never retried. */
final class StatusCallbacks {
    private final WebhookPoster poster;

    StatusCallbacks(WebhookPoster poster) {
        this.poster = poster;
    }

    List<ReceiptScheduler.Receipt> receiptsFor(Sms sms) {
        return sms.request()
                .callback()
                .map(url -> List.<ReceiptScheduler.Receipt>of(
                        () -> post(url, form(sms, "sent", null)),
                        () -> post(url, form(sms, sms.finalStatus(), sms.failure()))))
                .orElse(List.of());
    }

    private void post(URI url, SortedMap<String, String> form) throws InterruptedException {
        poster.post(
                url,
                Map.of("Content-Type", FormEncoding.CONTENT_TYPE, "X-Twilio-Signature", sign(url, form)),
                FormEncoding.encode(form));
    }

    private static SortedMap<String, String> form(Sms sms, String status, @Nullable TwilioError failure) {
        var form = new TreeMap<String, String>();
        form.put("AccountSid", Simulator.TWILIO_ACCOUNT_SID);
        form.put("ApiVersion", "2010-04-01");
        form.put("MessageSid", sms.sid());
        form.put("MessageStatus", status);
        form.put("To", sms.request().to());
        form.put("From", sms.from());
        if (!sms.request().service().isEmpty()) {
            form.put("MessagingServiceSid", sms.request().service());
        }
        if (failure != null) {
            form.put("ErrorCode", Integer.toString(failure.code()));
        }
        return form;
    }

    static String sign(URI url, SortedMap<String, String> form) {
        var payload = new StringBuilder(url.toString());
        form.forEach((name, value) -> payload.append(name).append(value));
        try {
            var hmac = Mac.getInstance("HmacSHA1");
            hmac.init(new SecretKeySpec(Simulator.TWILIO_AUTH_TOKEN.getBytes(UTF_8), "HmacSHA1"));
            return Base64.getEncoder()
                    .encodeToString(hmac.doFinal(payload.toString().getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("This JDK cannot sign with HMAC-SHA1", e);
        }
    }
}
