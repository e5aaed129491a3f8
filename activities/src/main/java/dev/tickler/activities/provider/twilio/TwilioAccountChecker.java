package dev.tickler.activities.provider.twilio;

import dev.tickler.activities.provider.AccountChecker;
import dev.tickler.activities.provider.AccountStatus;
import dev.tickler.activities.provider.ProviderAccount;
import dev.tickler.activities.provider.ProviderResponse;
import dev.tickler.activities.provider.SingleAttemptHttpClient;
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

    public TwilioAccountChecker(ProviderAccount account) {
        super(account);
    }

    @Override
    protected AccountStatus check(SingleAttemptHttpClient http) {
        TwilioTransport transport = new TwilioTransport(account.baseUrl(), http);
        TwilioLog log = new TwilioLog(account.id(), transport.clientFor(account), http);
        String path = "/2010-04-01/Accounts/" + account.user();
        ProviderResponse response = transport.get(account, path + ".json");
        if (!response.succeeded() && account.apiKey() != null) {
            // A standard API key may not read the account, so listing messages has to show that it works.
            ProviderResponse list = transport.get(account, path + "/Messages.json");
            return list.succeeded() ? usable(false, log) : refused(list);
        }
        if (!response.succeeded()) {
            return refused(response);
        }
        String status = response.json().path("status").asString("unknown");
        if (!status.equals("active")) {
            return new AccountStatus.Unusable("the account's status is " + status);
        }
        return usable(response.json().path("type").asString("").equals("Trial"), log);
    }

    public InboundWebhook inboundWebhookOf(String serviceSid) throws UnavailableException {
        // Twilio serves Messaging Services from a host of their own. A stand-in serves everything from one.
        URI baseUrl = URI.create(account.baseUrl()
                .toString()
                .replaceFirst("^https://api\\.(?=([\\w-]+\\.)*twilio\\.com$)", "https://messaging."));
        JsonNode service =
                readSettings(http -> new TwilioTransport(baseUrl, http).get(account, "/v1/Services/" + serviceSid));
        return new InboundWebhook(
                service.path("inbound_request_url").stringValue(""),
                service.path("inbound_method").stringValue(""),
                service.path("use_inbound_webhook_on_number").booleanValue(false));
    }
}
