package dev.tickler.activities.provider.twilio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import com.twilio.http.HttpClient;
import com.twilio.http.HttpMethod;
import com.twilio.http.Request;
import com.twilio.http.Response;
import com.twilio.http.TwilioRestClient;
import dev.tickler.activities.provider.ErrorResponseException;
import dev.tickler.activities.provider.ProviderAccount;
import dev.tickler.activities.provider.ProviderResponse;
import dev.tickler.activities.provider.SingleAttemptHttpClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Arrays;
import java.util.Map;
import org.apache.http.Header;
import org.apache.http.client.methods.CloseableHttpResponse;
import org.apache.http.client.methods.RequestBuilder;
import org.apache.http.entity.ContentType;
import org.apache.http.entity.StringEntity;
import org.apache.http.util.EntityUtils;

/** Puts Twilio's SDK on our {@link SingleAttemptHttpClient} and at the account's base URL, for which the SDK has no setting. */
final class TwilioTransport extends HttpClient {
    private final URI baseUrl;
    private final SingleAttemptHttpClient http;

    TwilioTransport(URI baseUrl, SingleAttemptHttpClient http) {
        this.baseUrl = baseUrl;
        this.http = http;
    }

    TwilioRestClient clientFor(ProviderAccount account) {
        return new TwilioRestClient.Builder(requireNonNullElse(account.apiKey(), account.user()), account.secret())
                .accountSid(account.user())
                .httpClient(this)
                .build();
    }

    /** Reads a resource without the SDK's classes, and returns the answer whatever its status. */
    ProviderResponse get(ProviderAccount account, String path) {
        return http.lookUp(() -> {
            try {
                Response response = clientFor(account).request(new Request(HttpMethod.GET, "api", path));
                return new ProviderResponse(response.getStatusCode(), Map.of(), response.getContent());
            } catch (ErrorResponseException e) {
                return e.response();
            }
        });
    }

    /** The SDK's own version of this tries three times on any 5xx, which can send three messages. */
    @Override
    public Response reliableRequest(Request request) {
        return makeRequest(request);
    }

    @Override
    public Response makeRequest(Request request) {
        RequestBuilder builder = RequestBuilder.create(request.getMethod().toString())
                .setUri(baseUrl + request.constructURL().getFile())
                .setHeader("Authorization", request.getAuthString())
                .setHeader("Accept", "application/json");
        if (request.getMethod() == HttpMethod.POST) {
            builder.setEntity(new StringEntity(
                    request.encodeFormBody(), ContentType.APPLICATION_FORM_URLENCODED.withCharset(UTF_8)));
        }
        try (CloseableHttpResponse raw = http.client().execute(builder.build())) {
            ProviderResponse response = new ProviderResponse(
                    raw.getStatusLine().getStatusCode(),
                    Arrays.stream(raw.getAllHeaders())
                            .collect(toMap(Header::getName, Header::getValue, (first, second) -> first)),
                    raw.getEntity() == null ? "" : EntityUtils.toString(raw.getEntity(), UTF_8));
            // Only a 201 means that a message was made.
            if (response.status() != (request.getMethod() == HttpMethod.POST ? 201 : 200)) {
                throw new ErrorResponseException(response);
            }
            return new Response(response.body(), response.status());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
