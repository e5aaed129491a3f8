package dev.tickler.activities.provider;

import com.sendgrid.Method;
import com.twilio.http.HttpMethod;
import com.twilio.http.Request;
import com.twilio.http.Response;
import com.twilio.http.TwilioRestClient;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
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
        return new Standing.Usable(false, troubleWith(new SendGridLog(api, wire)));
    }

    Standing twilio() {
        TwilioRestClient client = new TwilioTransport(account.baseUrl(), wire).clientFor(account);
        Reply reply = wire.lookUp(() -> {
            try {
                String path = "/2010-04-01/Accounts/" + account.user() + ".json";
                Response response = client.request(new Request(HttpMethod.GET, "api", path));
                return new Reply(response.getStatusCode(), Map.of(), response.getContent());
            } catch (TwilioTransport.ErrorReply e) {
                return e.reply;
            }
        });
        if (!reply.succeeded()) {
            return refusal(reply);
        }
        String status = reply.json().path("status").asString("unknown");
        if (!status.equals("active")) {
            return new Standing.Unusable("the account's status is " + status);
        }
        return new Standing.Usable(
                reply.json().path("type").asString("").equals("Trial"), troubleWith(new TwilioLog(client, wire)));
    }

    private static Standing refusal(Reply reply) {
        return new Standing.Unusable(
                reply.status() == 401 ? "the credentials are refused (HTTP 401)" : "it answers HTTP " + reply.status());
    }

    private static @Nullable String troubleWith(MessageLog log) {
        try {
            log.listsAnySince(Instant.now());
            return null;
        } catch (MessageLog.Unreadable e) {
            return e.getMessage();
        }
    }
}
