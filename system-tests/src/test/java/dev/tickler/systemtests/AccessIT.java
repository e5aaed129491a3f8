package dev.tickler.systemtests;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.Reason;
import dev.tickler.simulator.Fault;
import dev.tickler.starter.access.Caller;
import dev.tickler.store.SuppressionRepository;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

class AccessIT {
    /** Every route, with the least access that it needs. Webhooks, links and the console have their own tests. */
    private static final Map<String, String> ROUTES = """
            GET /livez nothing
            GET /readyz nothing
            GET /v1/openapi nothing
            GET /v1/openapi.yaml nothing
            POST /v1/events ingest
            POST /v1/events/batch ingest
            POST /v1/preview any-key
            GET /v1/overview read
            GET /v1/upcoming read
            GET /v1/contracts read
            GET /v1/renewals read
            GET /v1/reminders read
            GET /v1/audit read
            GET /v1/pauses read
            GET /v1/replies read
            GET /v1/dead-letters read
            GET /v1/dead-letters/causes read
            GET /v1/dead-letters/{id} read
            GET /v1/tenants/{tenant}/contracts/{id} read
            GET /v1/tenants/{tenant}/contracts/{id}/proof read
            GET /v1/tenants/{tenant}/proof read
            GET /v1/tenants/{tenant}/suppressions read
            GET /v1/tenants/{tenant}/suppressions/{address} read
            GET /v1/tenants/{tenant}/stripe/waiting read
            POST /v1/dead-letters/redrive operate
            POST /v1/dead-letters/discard operate
            POST /v1/dead-letters/{id}/redrive operate
            POST /v1/dead-letters/{id}/discard operate
            POST /v1/tenants/{tenant}/pause operate
            POST /v1/tenants/{tenant}/resume operate
            POST /v1/tenants/{tenant}/contracts/{id}/acknowledge operate
            POST /v1/tenants/{tenant}/contracts/{id}/waive operate
            POST /v1/tenants/{tenant}/contracts/{id}/reinstate operate
            DELETE /v1/tenants/{tenant}/contracts/{id}/personal-data operate
            DELETE /v1/tenants/{tenant}/suppressions/{address} operate
            POST /v1/pause operate-every-tenant
            POST /v1/resume operate-every-tenant
            DELETE /v1/replies/{sid} operate-every-tenant
            GET /v1/keys admin
            POST /v1/keys admin
            DELETE /v1/keys/{name} admin
            """.lines()
            .map(line -> line.split(" ", -1))
            .collect(toMap(words -> words[0] + " " + words[1], words -> words[2]));

    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();

    @Test
    void everyRouteHasAnAccessRule() {
        Set<String> mapped =
                tickler.instance.part(RequestMappingHandlerMapping.class).getHandlerMethods().keySet().stream()
                        .flatMap(mapping -> mapping.getPatternValues().stream()
                                .filter(path -> !path.matches("/error|/webhooks/.*|/links/.*|/|/console.*"))
                                .map(path -> mapping.getMethodsCondition().getMethods().stream()
                                                .map(Enum::name)
                                                .collect(joining(","))
                                        + " " + path))
                        .collect(toSet());

        Set<String> fromActuator = Set.of("GET /livez", "GET /readyz");

        assertThat(Stream.concat(mapped.stream(), fromActuator.stream()))
                .containsExactlyInAnyOrderElementsOf(ROUTES.keySet());
    }

    /** Without the annotation, Spring would build the caller from the query parameters. */
    @Test
    void everyCallerComesFromTheKey() {
        assertThat(tickler.instance.part(RequestMappingHandlerMapping.class).getHandlerMethods().values().stream()
                        .flatMap(handler -> Stream.of(handler.getMethod().getParameters()))
                        .filter(parameter -> parameter.getType() == Caller.class))
                .isNotEmpty()
                .allMatch(parameter -> parameter.isAnnotationPresent(AuthenticationPrincipal.class));
    }

    @ParameterizedTest
    @CsvSource({"ingest, any-key ingest", "read, any-key read", "operate, any-key ingest read operate"})
    void aRoleCanCallItsRoutesAndNoOthers(String role, String allowed) {
        ApiClient client = tickler.withKey("only-" + role, role, "idle");
        ApiClient unauthenticated = new ApiClient(tickler.instance.url(), "tickler_unknown");

        ROUTES.forEach((route, needs) -> {
            boolean open = needs.equals("nothing");
            assertThat(call(unauthenticated, route, "idle", "0").status())
                    .as(route)
                    .isEqualTo(open ? 200 : 401);
            int status = call(client, route, "idle", "0").status();
            if (open || List.of(allowed.split(" ", -1)).contains(needs)) {
                assertThat(status).as(route).isIn(200, 202, 204, 400, 404);
            } else {
                assertThat(status).as(route).isEqualTo(403);
            }
        });
        assertThat(client.send("GET", "/v1/unlisted", "").status()).isEqualTo(403);
        client.post(
                "/v1/preview",
                customer.byEmail(Instant.now()).with("tenantId", "idle").json());
        tickler.api.post("/v1/tenants/idle/resume");
    }

    @Test
    void aTenantsKeyNeitherSeesNorChangesAnothersDataByAnyRoute() {
        tickler.simulator.script(Fault.status(400).to(customer.email()));
        tickler.post(customer.byEmail(Instant.now()).with("tenantId", "victim"));
        String letter = tickler.awaitDeadLetter(customer).path("id").asString();
        tickler.api.post("/v1/tenants/victim/pause");
        SuppressionRepository suppressions = tickler.store().suppressions();
        suppressions.add("*", customer.phone(), Reason.OPTED_OUT);
        ApiClient otherTenant = tickler.withKey("rival", "operate", "rival");

        for (String route : ROUTES.keySet()) {
            if (route.contains("{tenant}")) {
                assertThat(call(otherTenant, route, "victim", customer.contractId())
                                .status())
                        .as(route)
                        .isEqualTo(403);
            } else if (route.contains("{id}")) {
                assertThat(call(otherTenant, route, "victim", letter).status())
                        .as(route)
                        .isEqualTo(404);
            } else if (!route.contains("openapi")) {
                assertThat(call(otherTenant, route, "", "").text()
                                + call(otherTenant, route + "?all=true", "", "").text()
                                + call(otherTenant, route + "?tenant=victim", "", "")
                                        .text())
                        .as(route)
                        .doesNotContain("victim", letter, customer.email(), "rejected");
            }
        }
        String cancel = SampleEvent.cancel(customer.contractId())
                .with("tenantId", " victim ")
                .json()
                .toString();
        assertThat(List.of(
                        otherTenant.send("POST", "/v1/events", cancel),
                        otherTenant.send("POST", "/v1/events/batch", "[" + cancel + "]"),
                        otherTenant.send("POST", "/v1/preview", cancel),
                        otherTenant.send(
                                "DELETE",
                                "/v1/tenants/rival/suppressions/" + ApiClient.encode(customer.phone())
                                        + "?everyTenant=true",
                                "")))
                .allSatisfy(answer -> assertThat(answer.text()).contains("limited to the tenant rival"));
        assertThat(otherTenant.get("/v1/tenants/rival/suppressions").path("items"))
                .isEmpty();
        assertThat(otherTenant.get("/v1/overview").findValues("count")).allMatch(count -> count.asInt() == 0);
        assertThat(otherTenant.get("/v1/overview").path("contracts").asInt()).isZero();
        assertThat(otherTenant.get("/v1/audit").findValuesAsString("action")).containsExactly("create-key");

        assertThat(tickler.api.get("/v1/audit?actor=rival").path("items")).isEmpty();
        assertThat(tickler.deadLetters(customer)).hasSize(1);
        tickler.api.post("/v1/tenants/victim/resume");
        suppressions.lift("*", customer.phone(), Reason.OPTED_OUT);
    }

    @Test
    void aRevokedKeyStopsAtOnceAndKeepsItsName() {
        ApiClient crm = tickler.withKey("crm", "ingest", null);
        crm.post("/v1/events", SampleEvent.cancel(customer.contractId()).json());

        tickler.api.send("DELETE", "/v1/keys/crm", "");

        assertThat(crm.send("POST", "/v1/events", "{}").status()).isEqualTo(401);
        assertThatThrownBy(() -> tickler.withKey("crm", "ingest", null)).hasMessageContaining("is taken");
        assertThat(tickler.api.get("/v1/keys").toString()).contains("crm").doesNotContain("tickler_");
        assertThat(tickler.api.get("/v1/audit?action=revoke-key").toString()).contains("crm, role ingest");
    }

    @ParameterizedTest
    @CsvSource({
        "jo@example.com, read, , name must be",
        "temporal, read, , is taken",
        "boss, admin, , role must be one of",
        "wide, read, '', tenantId is blank",
        "wide, read, *, tenantId must be"
    })
    void refusesABadKey(String name, String role, String tenant, String expectedError) {
        assertThatThrownBy(() -> tickler.withKey(name, role, tenant)).hasMessageContaining(expectedError);
    }

    private ApiClient.Answer call(ApiClient client, String route, String tenant, String id) {
        String[] parts = route.split(" ", -1);
        String path = parts[1].replace("{tenant}", tenant)
                .replace("{id}", id)
                .replace("{name}", "nobody")
                .replace("{sid}", "SM0")
                .replace("{address}", customer.email());
        return client.send(parts[0], path, "");
    }
}
