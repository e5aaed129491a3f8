package dev.tickler.activities.provider;

import com.sendgrid.Method;
import java.time.InstantSource;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Asks a provider for an account's {@link Standing}, through the clients that would send. */
record Enquiry(Account account, Wire wire) {
    static Standing make(Account account, Function<Enquiry, Standing> question) {
        try (Wire wire = new Wire(account, InstantSource.system())) {
            return question.apply(new Enquiry(account, wire));
        } catch (MessageLog.Unreadable e) {
            return new Standing.Unusable("nothing answers at " + account.baseUrl());
        }
    }

    Standing sendGrid() {
        SendGridApi api = new SendGridApi(account, wire);
        Reply reply = wire.lookUp(() -> api.call(Method.GET, "scopes", ""));
        if (!reply.succeeded()) {
            return refusal(reply);
        }
        if (reply.json()
                .path("scopes")
                .valueStream()
                .noneMatch(scope -> scope.asString("").equals("mail.send"))) {
            return new Standing.Unusable("the key lacks the Mail Send permission");
        }
        return new Standing.Usable(false, troubleWith(new SendGridLog(account.id(), api, wire)));
    }

    Standing twilio() {
        TwilioTransport transport = new TwilioTransport(account.baseUrl(), wire);
        TwilioLog log = new TwilioLog(account.id(), transport.clientFor(account), wire);
        String path = "/2010-04-01/Accounts/" + account.user();
        Reply reply = transport.get(account, path + ".json");
        if (!reply.succeeded() && account.apiKey() != null) {
            // A standard API key may not read the account, so listing messages has to show that it works.
            Reply list = transport.get(account, path + "/Messages.json");
            return list.succeeded() ? new Standing.Usable(false, troubleWith(log)) : refusal(list);
        }
        if (!reply.succeeded()) {
            return refusal(reply);
        }
        String status = reply.json().path("status").asString("unknown");
        if (!status.equals("active")) {
            return new Standing.Unusable("the account's status is " + status);
        }
        return new Standing.Usable(reply.json().path("type").asString("").equals("Trial"), troubleWith(log));
    }

    private static Standing refusal(Reply reply) {
        return new Standing.Unusable(
                reply.status() == 401 ? "the credentials are refused (HTTP 401)" : "it answers HTTP " + reply.status());
    }

    private static @Nullable String troubleWith(MessageLog log) {
        try {
            log.probe();
            return null;
        } catch (MessageLog.Unreadable e) {
            return e.getMessage();
        }
    }
}
