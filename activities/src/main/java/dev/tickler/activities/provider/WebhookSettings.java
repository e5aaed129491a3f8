package dev.tickler.activities.provider;

import static java.util.stream.Collectors.toSet;

import com.sendgrid.Method;
import java.net.URI;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;

/** Reads from a provider where it sends its webhooks. It changes nothing. */
public final class WebhookSettings {
    /**
     * One of SendGrid's Event Webhooks.
     *
     * @param switches those that are on, by their names in SendGrid's API; {@code enabled} is one of them
     * @param publicKey empty if its posts are not signed
     */
    public record EventWebhook(String url, Set<String> switches, String publicKey) {}

    /**
     * Where a Twilio Messaging Service sends incoming texts.
     *
     * @param defersToNumber whether each number's own webhook is used instead
     */
    public record InboundWebhook(String url, String method, boolean defersToNumber) {}

    /** The provider did not show its settings. The message is safe to print. */
    public static final class UnavailableException extends Exception {
        private static final long serialVersionUID = 1L;

        UnavailableException(String message) {
            super(message);
        }
    }

    private WebhookSettings() {}

    public static List<EventWebhook> ofSendGrid(Account account) throws UnavailableException {
        JsonNode settings = read(
                account,
                wire -> wire.lookUp(
                        () -> new SendGridApi(account, wire).call(Method.GET, "user/webhooks/event/settings/all", "")));
        return settings.path("webhooks")
                .valueStream()
                .map(webhook -> new EventWebhook(
                        webhook.path("url").asString(""),
                        webhook.propertyNames().stream()
                                .filter(name -> webhook.path(name).booleanValue(false))
                                .collect(toSet()),
                        webhook.path("public_key").asString("")))
                .toList();
    }

    public static InboundWebhook ofMessagingService(Account account, String serviceSid) throws UnavailableException {
        // Twilio serves Messaging Services from a host of their own. A stand-in serves everything from one.
        URI baseUrl = URI.create(account.baseUrl()
                .toString()
                .replaceFirst("^https://api\\.(?=([\\w-]+\\.)*twilio\\.com$)", "https://messaging."));
        JsonNode service =
                read(account, wire -> new TwilioTransport(baseUrl, wire).get(account, "/v1/Services/" + serviceSid));
        return new InboundWebhook(
                service.path("inbound_request_url").stringValue(""),
                service.path("inbound_method").stringValue(""),
                service.path("use_inbound_webhook_on_number").booleanValue(false));
    }

    private static JsonNode read(Account account, Function<Wire, Reply> request) throws UnavailableException {
        try (Wire wire = new Wire(account, InstantSource.system())) {
            Reply reply = request.apply(wire);
            if (!reply.succeeded()) {
                throw new UnavailableException("the provider answers HTTP " + reply.status());
            }
            return reply.json();
        } catch (MessageLog.Unreadable e) {
            throw new UnavailableException("the provider does not answer");
        }
    }
}
