package dev.tickler.activities.provider.sendgrid;

import static java.util.Objects.requireNonNullElse;

import com.sendgrid.Client;
import com.sendgrid.Method;
import com.sendgrid.Request;
import com.sendgrid.Response;
import com.sendgrid.SendGrid;
import dev.tickler.activities.provider.Account;
import dev.tickler.activities.provider.Reply;
import dev.tickler.activities.provider.Wire;
import java.io.IOException;

/** SendGrid's SDK, on our {@link Wire} and at the account's base URL. */
public final class SendGridApi {
    /** The SDK closes its HTTP client when it is collected, so there is one for life. */
    private final SendGrid sdk;

    public SendGridApi(Account account, Wire wire) {
        boolean plainHttp = account.baseUrl().getScheme().equals("http");
        sdk = new SendGrid(account.secret(), new Client(wire.client(), plainHttp));
        sdk.setHost(account.baseUrl().getRawAuthority() + account.baseUrl().getRawPath());
    }

    public Reply call(Method method, String endpoint, String body) throws IOException {
        Request request = new Request();
        request.setMethod(method);
        request.setEndpoint(endpoint);
        request.setBody(body);
        Response response = sdk.api(request);
        return new Reply(response.getStatusCode(), response.getHeaders(), requireNonNullElse(response.getBody(), ""));
    }
}
