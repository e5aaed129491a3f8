package dev.tickler.activities.provider.sendgrid;

import static java.util.stream.Collectors.toSet;

import com.sendgrid.Method;
import dev.tickler.activities.provider.AccountChecker;
import dev.tickler.activities.provider.AccountStatus;
import dev.tickler.activities.provider.ProviderAccount;
import dev.tickler.activities.provider.ProviderResponse;
import dev.tickler.activities.provider.SingleAttemptHttpClient;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Reads the permissions of a SendGrid API key, and the account's Event Webhooks. */
public final class SendGridAccountChecker extends AccountChecker {
    /**
     * One of the account's Event Webhooks.
     *
     * @param switches those that are on, by their names in SendGrid's API; {@code enabled} is one of them
     * @param publicKey empty if its posts are not signed
     */
    public record EventWebhook(String url, Set<String> switches, String publicKey) {}

    public SendGridAccountChecker(ProviderAccount account) {
        super(account);
    }

    @Override
    protected AccountStatus check(SingleAttemptHttpClient http) {
        SendGridClient api = new SendGridClient(account, http);
        ProviderResponse response = http.lookUp(() -> api.call(Method.GET, "scopes", ""));
        if (!response.succeeded()) {
            return refused(response);
        }
        if (response.json()
                .path("scopes")
                .valueStream()
                .noneMatch(scope -> scope.asString("").equals("mail.send"))) {
            return new AccountStatus.Unusable("the key lacks the Mail Send permission");
        }
        return usable(false, new SendGridLog(account.id(), api, http));
    }

    public List<EventWebhook> eventWebhooks() throws UnavailableException {
        JsonNode settings = readSettings(http -> http.lookUp(
                () -> new SendGridClient(account, http).call(Method.GET, "user/webhooks/event/settings/all", "")));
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
}
