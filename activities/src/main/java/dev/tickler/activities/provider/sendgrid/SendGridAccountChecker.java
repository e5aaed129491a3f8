package dev.tickler.activities.provider.sendgrid;

import static java.util.stream.Collectors.toSet;

import com.sendgrid.Method;
import dev.tickler.activities.provider.Account;
import dev.tickler.activities.provider.AccountChecker;
import dev.tickler.activities.provider.Reply;
import dev.tickler.activities.provider.Standing;
import dev.tickler.activities.provider.Wire;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Reads the permissions of a SendGrid API key, and the account's Event Webhooks. */
public final class SendGridAccountChecker extends AccountChecker {
    /**
     * @param switches those that are on, by their names in SendGrid's API; {@code enabled} is one of them
     * @param publicKey empty if its posts are not signed
     */
    public record EventWebhook(String url, Set<String> switches, String publicKey) {}

    public SendGridAccountChecker(Account account) {
        super(account);
    }

    @Override
    protected Standing check(Wire wire) {
        SendGridApi api = new SendGridApi(account, wire);
        Reply reply = wire.lookUp(() -> api.call(Method.GET, "scopes", ""));
        if (!reply.succeeded()) {
            return refused(reply);
        }
        if (reply.json()
                .path("scopes")
                .valueStream()
                .noneMatch(scope -> scope.asString("").equals("mail.send"))) {
            return new Standing.Unusable("the key lacks the Mail Send permission");
        }
        return usable(false, new SendGridLog(account.id(), api, wire));
    }

    public List<EventWebhook> eventWebhooks() throws UnavailableException {
        JsonNode settings = readSettings(wire -> wire.lookUp(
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
}
