package dev.tickler.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sendgrid.Client;
import com.sendgrid.Method;
import com.sendgrid.Response;
import com.sendgrid.helpers.mail.Mail;
import com.sendgrid.helpers.mail.objects.Content;
import com.twilio.http.NetworkHttpClient;
import com.twilio.http.TwilioRestClient;
import com.twilio.rest.api.v2010.account.Message;
import com.twilio.rest.api.v2010.account.MessageCreator;
import com.twilio.type.PhoneNumber;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.List;
import java.util.TreeMap;
import org.apache.http.impl.client.HttpClients;
import tools.jackson.databind.JsonNode;

/** The vendors' SDKs, pointed at a simulator and with their retries off, and plain HTTP for the rest. */
final class VendorClients {
    static final String ANA = "ana@example.com";
    static final String BEN = "ben@example.com";
    static final String PHONE = "+12025550143";
    static final String SENDER = "+12025550199";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final URI url;
    private final com.sendgrid.SendGrid sendGrid;
    final TwilioRestClient twilio;

    VendorClients(Simulator simulator) {
        this(simulator, Simulator.SENDGRID_API_KEY, Simulator.TWILIO_AUTH_TOKEN);
    }

    VendorClients(Simulator simulator, String apiKey, String authToken) {
        url = simulator.url();
        sendGrid = new com.sendgrid.SendGrid(
                apiKey,
                new Client(HttpClients.custom().disableAutomaticRetries().build(), true));
        sendGrid.setHost(url.getAuthority());
        twilio = new TwilioRestClient.Builder(Simulator.TWILIO_ACCOUNT_SID, authToken)
                .httpClient(new Redirected())
                .build();
    }

    static Mail mail(String to) {
        var mail = new Mail(person("reminders@example.com"), "Renewal", person(to), new Content("text/plain", "Soon"));
        mail.addContent(new Content("text/html", "<p>Soon</p>"));
        mail.getPersonalization().getFirst().addCustomArg("idempotency_key", "key-1");
        return mail;
    }

    static com.sendgrid.helpers.mail.objects.Email person(String address) {
        return new com.sendgrid.helpers.mail.objects.Email(address);
    }

    static MessageCreator sms(String to, String body) {
        return Message.creator(new PhoneNumber(to), new PhoneNumber(SENDER), body);
    }

    static JsonNode json(String text) {
        return SimulatorJson.MAPPER.readTree(text);
    }

    /** SendGrid's SDK keeps header names as they came, and the JDK's server changes their case. */
    static String header(Response response, String name) {
        var headers = new TreeMap<String, String>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(response.getHeaders());
        return headers.get(name);
    }

    Response email(String to) throws IOException {
        return sendGrid(Method.POST, "mail/send", mail(to).build());
    }

    Message text(String body) {
        return sms(PHONE, body).create(twilio);
    }

    Response searchLogs(String query) throws IOException {
        return sendGrid(
                Method.POST, "logs", SimulatorJson.object().put("query", query).toString());
    }

    List<JsonNode> logged(String query) throws IOException {
        Response response = searchLogs(query);
        assertThat(response.getStatusCode()).isEqualTo(200);
        return SimulatorJson.items(json(response.getBody()).get("messages"));
    }

    Response sendGrid(Method method, String endpoint, String body) throws IOException {
        var request = new com.sendgrid.Request();
        request.setMethod(method);
        request.setEndpoint(endpoint);
        request.setBody(body);
        return sendGrid.api(request);
    }

    HttpResponse<String> http(String method, String path, String body, String... headers)
            throws IOException, InterruptedException {
        var request =
                HttpRequest.newBuilder(url.resolve(path)).method(method, HttpRequest.BodyPublishers.ofString(body));
        if (headers.length > 0) {
            request.headers(headers);
        }
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    HttpResponse<String> twilio(String method, String query, String form) throws IOException, InterruptedException {
        String credentials = Simulator.TWILIO_ACCOUNT_SID + ":" + Simulator.TWILIO_AUTH_TOKEN;
        return http(
                method,
                SimulatedTwilio.MESSAGES_PATH + query,
                form,
                "Content-Type",
                FormEncoding.CONTENT_TYPE,
                "Authorization",
                "Basic " + Base64.getEncoder().encodeToString(credentials.getBytes(UTF_8)));
    }

    /** Twilio's SDK has no setting for the base URL. */
    private final class Redirected extends NetworkHttpClient {
        Redirected() {
            super(org.apache.hc.client5.http.impl.classic.HttpClients.custom().disableAutomaticRetries());
        }

        @Override
        public com.twilio.http.Response reliableRequest(com.twilio.http.Request original) {
            var request = new com.twilio.http.Request(
                    original.getMethod(), url + original.constructURL().getFile());
            request.getPostParams().putAll(original.getPostParams());
            request.setContentType(original.getContentType());
            request.setAuth(original.getUsername(), original.getPassword());
            return makeRequest(request);
        }
    }
}
