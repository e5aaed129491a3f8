package dev.tickler.systemtests;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.simulator.Fault;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.access.SessionService;
import dev.tickler.starter.http.DeclaredParameters;
import java.net.CookieManager;
import java.net.HttpCookie;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.JsonNode;

/** Tests the console's access checks with requests that its own pages would never make. */
class ConsoleAccessIT {
    private static final Pattern CSRF = Pattern.compile("name=\"_csrf\" value=\"([^\"]+)\"");
    private static final String SIGN_IN = "/console/sign-in";

    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();
    private final String keyName = "guard-" + customer.contractId().toLowerCase(Locale.ROOT);
    private final HttpClient http =
            HttpClient.newBuilder().cookieHandler(new CookieManager()).build();

    @Test
    void everyPageNeedsASessionAndEveryFormACsrfToken() {
        assertThat(routes(RequestMethod.GET, "0"))
                .hasSizeGreaterThan(10)
                .allSatisfy(path -> assertThat(location(get(path))).startsWith(SIGN_IN));
        assertThat(routes(RequestMethod.POST, "0"))
                .allSatisfy(path -> assertThat(location(submit(path, ""))).isEqualTo(SIGN_IN));

        signIn("operate", "idle");

        assertThat(routes(RequestMethod.POST, "0")).hasSizeGreaterThan(4).allSatisfy(path -> {
            HttpResponse<String> answer = post(path, "tenant=idle");
            assertThat(answer.statusCode()).isEqualTo(403);
            assertThat(answer.body()).contains("The form had expired");
        });
        assertThat(get("/v1/overview").statusCode()).isEqualTo(401);
    }

    @ParameterizedTest
    @CsvSource({"operate, elsewhere", "read, guarded"})
    void aSessionIsLimitedToItsKeysRoleAndTenant(String role, String tenant) {
        tickler.simulator.script(Fault.status(400).to(customer.email()));
        tickler.post(customer.byEmail(Instant.now()).with("tenantId", "guarded"));
        String letter = tickler.awaitDeadLetter(customer).path("id").asString();
        String fields =
                "tenant=guarded&id=%s&confirmation=%1$s&decision=discard&perSecond=1&to=%s&at=2027-01-01T00:00:00Z&renewalDate=2027-06-30"
                        .formatted(customer.contractId(), customer.email());
        signIn(role, tenant);

        if (!tenant.equals("guarded")) {
            for (String path : routes(RequestMethod.GET, letter)) {
                assertThat(get(path + "?" + onlyDeclared(fields, RequestMethod.GET, path))
                                .statusCode())
                        .as(path)
                        .isIn(403, 404);
                assertThat(get(path).body()).as(path).doesNotContain("guarded", customer.email());
            }
        }
        for (String path : routes(RequestMethod.POST, letter)) {
            if (!path.endsWith("sign-out")) {
                assertThat(submit(path, onlyDeclared(fields, RequestMethod.POST, path))
                                .statusCode())
                        .as(path)
                        .isIn(403, 404);
            }
        }
        assertThat(tickler.api.get("/v1/audit?actor=" + keyName).path("items")).isEmpty();
    }

    @Test
    void aReadKeyOpensEveryPageButTheBulkDecisionAndTheInbox() {
        signIn("read", "idle");

        assertThat(routes(RequestMethod.GET, "0"))
                .filteredOn(path -> get(path).statusCode() == 403)
                .containsExactlyInAnyOrder(
                        "/console/dead-letters/bulk",
                        "/console/inbox",
                        "/console/inbox/message",
                        "/console/inbox/html");
    }

    @Test
    void aSessionEndsWithItsKey() {
        assertThat(signIn("read", "idle").headers().firstValue("Set-Cookie").orElseThrow())
                .contains("HttpOnly", "SameSite=Lax");
        assertThat(get("/console")
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .startsWith("default-src 'none'");
        assertThat(get("/console").statusCode()).isEqualTo(200);

        tickler.api.send("DELETE", "/v1/keys/" + keyName, "");

        assertThat(location(get("/console"))).startsWith(SIGN_IN);
    }

    @Test
    void aLinkSignsInOnceAndSigningOutEndsTheSessionOnTheServer() {
        String link = tickler.instance.signInLink();
        String cookie = get(link).headers().firstValue("Set-Cookie").orElseThrow();
        String secret = HttpCookie.parse(cookie).getFirst().getValue();
        SessionService sessions = tickler.instance.part(SessionService.class);
        assertThat(sessions.holderOf(secret)).contains(Caller.ADMIN);

        submit("/console/sign-out", "");

        assertThat(sessions.holderOf(secret)).isEmpty();
        assertThat(get(link).body()).contains("That link has been used");
    }

    @Test
    void explainsWhyItRefusesBadInput() {
        assertThat(submit(SIGN_IN, "key=wrong").body()).contains("That key is wrong");
        assertThat(signIn("ingest", "idle").body()).contains("can only send events");
        String admin = "key=" + tickler.clientSettings().get("TICKLER_API_KEY");
        assertThat(location(submit(SIGN_IN, admin + "&next=//example.com"))).isEqualTo("/console");

        assertThat(get("/console/dead-letters?olderThan=soon").body()).contains("<h1>", "This must be a duration");
        assertThat(get("/console/nowhere").body()).contains("no such page");
        tickler.post(customer.byEmail(Instant.now()));
        assertThat(submit("/console/contracts/erase", "tenant=acme&confirmation=2&id=" + customer.contractId())
                        .body())
                .contains("nothing was erased", customer.email());
    }

    private HttpResponse<String> signIn(String role, String tenant) {
        JsonNode issued = tickler.api.post("/v1/keys", Map.of("name", keyName, "role", role, "tenantId", tenant));
        return submit(SIGN_IN, "key=" + issued.path("key").asString());
    }

    private List<String> routes(RequestMethod method, String id) {
        return tickler.instance.part(RequestMappingHandlerMapping.class).getHandlerMethods().keySet().stream()
                .filter(mapping -> mapping.getMethodsCondition().getMethods().contains(method))
                .flatMap(mapping -> mapping.getPatternValues().stream())
                .filter(path -> path.startsWith("/console") && !path.matches(".*/(sign-in|enter)"))
                .map(path -> path.replace("{id}", id))
                .toList();
    }

    /** Keeps only the fields that the route declares, because it rejects any other before it checks the key. */
    private String onlyDeclared(String fields, RequestMethod method, String path) {
        String pattern = path.replaceAll("[0-9a-f]{32}", "{id}");
        Set<String> declared =
                tickler.instance.part(RequestMappingHandlerMapping.class).getHandlerMethods().entrySet().stream()
                        .filter(route -> route.getKey().getPatternValues().contains(pattern))
                        .filter(route -> route.getKey()
                                .getMethodsCondition()
                                .getMethods()
                                .contains(method))
                        .flatMap(route -> DeclaredParameters.of(route.getValue()).stream())
                        .collect(toSet());
        return Stream.of(fields.split("&", -1))
                .filter(field -> declared.contains(field.substring(0, field.indexOf('='))))
                .collect(joining("&"));
    }

    private HttpResponse<String> submit(String path, String fields) {
        String token = CSRF.matcher(get(SIGN_IN).body())
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
        return post(path, fields + "&_csrf=" + token);
    }

    private HttpResponse<String> post(String path, String fields) {
        return send(
                path,
                HttpRequest.newBuilder()
                        .header("Content-Type", AnonymousClient.FORM)
                        .POST(HttpRequest.BodyPublishers.ofString(fields)));
    }

    private HttpResponse<String> get(String path) {
        return send(path, HttpRequest.newBuilder());
    }

    private HttpResponse<String> send(String path, HttpRequest.Builder request) {
        request.uri(tickler.instance.url().resolve(path)).header("Accept", "text/html");
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    private static String location(HttpResponse<String> answer) {
        return answer.headers().firstValue("Location").orElse("no redirect from " + answer);
    }
}
