package dev.tickler.simulator;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The form that creates a Twilio message. A field that was left out is empty. */
record SmsRequest(String to, String from, String service, String body, String validityPeriod, String statusCallback)
        implements Vendor.Submission {
    private static final Pattern PHONE_NUMBER = Pattern.compile("\\+[1-9]\\d{6,14}");
    private static final Pattern SHORT_CODE_OR_NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9 ]{0,10}");
    private static final Pattern SERVICE_SID = Pattern.compile("MG\\p{XDigit}{32}");
    private static final Pattern SECONDS = Pattern.compile("[1-9]\\d{0,4}");

    static SmsRequest read(Request request) {
        Map<String, String> form =
                request.hasContentType(FormEncoding.CONTENT_TYPE) ? FormEncoding.decode(request.body()) : Map.of();
        return new SmsRequest(
                form.getOrDefault("To", ""),
                form.getOrDefault("From", ""),
                form.getOrDefault("MessagingServiceSid", ""),
                form.getOrDefault("Body", ""),
                form.getOrDefault("ValidityPeriod", "36000"),
                form.getOrDefault("StatusCallback", ""));
    }

    /** Without the fragment, which holds options for Twilio and is neither sent nor signed. */
    Optional<URI> callback() {
        if (statusCallback.isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(new URI(statusCallback.split("#", 2)[0])).filter(WebhookPoster::canReach);
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    @Override
    public List<Vendor.Envelope> envelopes() {
        String key = callback()
                .map(url -> FormEncoding.decode(url.getRawQuery()).get("key"))
                .orElse(null);
        return List.of(new Vendor.Envelope(to, from.isEmpty() ? service : from, "", body, "", key));
    }

    @Override
    public Optional<Response> earlyReply() {
        return Optional.ofNullable(firstError()).map(error -> error.reply(400));
    }

    private @Nullable TwilioError firstError() {
        if (!PHONE_NUMBER.matcher(to).matches()) {
            return TwilioError.of(to.isEmpty() ? 21604 : 21211);
        }
        if (from.isEmpty() && service.isEmpty()) {
            return TwilioError.of(21603);
        }
        if (!from.isEmpty()
                && !PHONE_NUMBER.matcher(from).matches()
                && !SHORT_CODE_OR_NAME.matcher(from).matches()) {
            return TwilioError.of(21212);
        }
        if (!service.isEmpty() && !SERVICE_SID.matcher(service).matches()) {
            return TwilioError.invalidParameter("MessagingServiceSid must be MG and 32 hexadecimal digits");
        }
        if (body.isEmpty() || body.length() > 1600) {
            return TwilioError.of(body.isEmpty() ? 21602 : 21617);
        }
        if (!SECONDS.matcher(validityPeriod).matches() || Integer.parseInt(validityPeriod) > 36_000) {
            return TwilioError.invalidParameter("ValidityPeriod must be from 1 to 36000");
        }
        if (!statusCallback.isEmpty() && callback().isEmpty()) {
            return TwilioError.of(21609);
        }
        return null;
    }
}
