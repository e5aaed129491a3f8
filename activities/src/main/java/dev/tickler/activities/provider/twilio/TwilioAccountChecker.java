package dev.tickler.activities.provider.twilio;

import dev.tickler.activities.provider.Account;
import dev.tickler.activities.provider.AccountChecker;
import dev.tickler.activities.provider.Reply;
import dev.tickler.activities.provider.Standing;
import dev.tickler.activities.provider.Wire;
import java.net.URI;
import tools.jackson.databind.JsonNode;

/** Reads the status of a Twilio account, and the webhook of a Messaging Service. */
public final class TwilioAccountChecker extends AccountChecker {
    /**
     * Where a Twilio Messaging Service sends incoming texts.
     *
     * @param defersToNumber whether each number's own webhook is used instead
     */
    public record InboundWebhook(String url, String method, boolean defersToNumber) {}

    public TwilioAccountChecker(Account account) {
        super(account);
    }

    @Override
    protected Standing check(Wire wire) {
        TwilioTransport transport = new TwilioTransport(account.baseUrl(), wire);
        TwilioLog log = new TwilioLog(account.id(), transport.clientFor(account), wire);
        String path = "/2010-04-01/Accounts/" + account.user();
        Reply reply = transport.get(account, path + ".json");
        if (!reply.succeeded() && account.apiKey() != null) {
            // A standard API key may not read the account, so listing messages has to show that it works.
            Reply list = transport.get(account, path + "/Messages.json");
            return list.succeeded() ? usable(false, log) : refused(list);
        }
        if (!reply.succeeded()) {
            return refused(reply);
        }
        String status = reply.json().path("status").asString("unknown");
        if (!status.equals("active")) {
            return new Standing.Unusable("the account's status is " + status);
        }
        return usable(reply.json().path("type").asString("").equals("Trial"), log);
    }

    public InboundWebhook inboundWebhookOf(String serviceSid) throws UnavailableException {
        // Twilio serves Messaging Services from a host of their own. A stand-in serves everything from one.
        URI baseUrl = URI.create(account.baseUrl()
                .toString()
                .replaceFirst("^https://api\\.(?=([\\w-]+\\.)*twilio\\.com$)", "https://messaging."));
        JsonNode service =
                readSettings(wire -> new TwilioTransport(baseUrl, wire).get(account, "/v1/Services/" + serviceSid));
        return new InboundWebhook(
                service.path("inbound_request_url").stringValue(""),
                service.path("inbound_method").stringValue(""),
                service.path("use_inbound_webhook_on_number").booleanValue(false));
    }
}
