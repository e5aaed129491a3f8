package dev.tickler.cli.doctor;

import dev.tickler.messages.LinkPageRenderer;
import dev.tickler.messages.LinkSigner;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.TicklerProperties;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.List;
import org.springframework.http.ResponseEntity;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/** Checks that the public URL leads to a starter. */
final class PublicUrlChecks {
    static final String NAME = "public URL";

    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    private PublicUrlChecks() {}

    static List<CheckResult> of(Settings settings) {
        boolean simulated = settings.bind(TicklerProperties.class).simulated();
        return List.of(settings.url("TICKLER_PUBLIC_URL")
                .map(url -> check(url, simulated))
                .orElse(CheckResult.warning(
                        NAME,
                        "There is none, so messages carry no links and Twilio sends no receipts.",
                        "Set TICKLER_PUBLIC_URL to where the outside world reaches the starter.")));
    }

    /** A reverse proxy may pass only links and webhooks, so this asks for a bad link and expects Tickler's page for it. */
    private static CheckResult check(URI url, boolean simulated) {
        String fix =
                "Start a starter. Check TICKLER_PUBLIC_URL, and that the proxy in front of it passes /links/ and /webhooks/.";
        try {
            ResponseEntity<String> answer = client().get()
                    .uri(URI.create(url + LinkSigner.PATH + "/doctor"))
                    .retrieve()
                    .toEntity(String.class);
            if (!String.valueOf(answer.getBody()).contains(LinkPageRenderer.BAD_LINK_TITLE)) {
                return CheckResult.failed(
                        NAME,
                        url + " answers HTTP " + answer.getStatusCode().value() + ", but not with Tickler's page.",
                        fix);
            }
        } catch (RestClientException e) {
            return CheckResult.failed(NAME, url + " cannot be reached: " + e.getMostSpecificCause(), fix);
        }
        return simulated || url.getScheme().equals("https")
                ? CheckResult.ok(NAME, url + " answers as Tickler.")
                : CheckResult.warning(
                        NAME, url + " answers, but links and receipts travel unencrypted.", "Serve it over https.");
    }

    /** Follows no redirect, since the providers follow none. */
    private static RestClient client() {
        JdkClientHttpRequestFactory requests = new JdkClientHttpRequestFactory(HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(TIMEOUT)
                .build());
        requests.setReadTimeout(TIMEOUT);
        return RestClient.builder()
                .requestFactory(requests)
                .defaultStatusHandler(status -> true, (request, response) -> {})
                .build();
    }
}
