package dev.tickler.activities.provider.sendgrid;

import static java.util.Objects.requireNonNullElse;

import com.sendgrid.Client;
import com.sendgrid.Method;
import com.sendgrid.Request;
import com.sendgrid.Response;
import com.sendgrid.SendGrid;
import dev.tickler.activities.provider.ProviderAccount;
import dev.tickler.activities.provider.ProviderResponse;
import dev.tickler.activities.provider.SingleAttemptHttpClient;
import java.io.IOException;

/** SendGrid's SDK, on our {@link SingleAttemptHttpClient} and at the account's base URL. */
public final class SendGridClient {
    /** The SDK closes its HTTP client when it is garbage-collected, so this keeps a reference to it. */
    private final SendGrid sdk;

    public SendGridClient(ProviderAccount account, SingleAttemptHttpClient http) {
        boolean plainHttp = account.baseUrl().getScheme().equals("http");
        sdk = new SendGrid(account.secret(), new Client(http.client(), plainHttp));
        sdk.setHost(account.baseUrl().getRawAuthority() + account.baseUrl().getRawPath());
    }

    public ProviderResponse call(Method method, String endpoint, String body) throws IOException {
        Request request = new Request();
        request.setMethod(method);
        request.setEndpoint(endpoint);
        request.setBody(body);
        Response response = sdk.api(request);
        return new ProviderResponse(
                response.getStatusCode(), response.getHeaders(), requireNonNullElse(response.getBody(), ""));
    }
}
