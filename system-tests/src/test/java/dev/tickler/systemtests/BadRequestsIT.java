package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class BadRequestsIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();
    private final SampleEvent event = customer.byEmail(Instant.now().plus(Duration.ofDays(1)));

    @Test
    void namesWhatIsWrongWithAnEvent() {
        assertProblem(post("{\"eventId\": "), 400, "not valid JSON at line 1");
        assertProblem(post("[]"), 400, "must be an object");
        assertProblem(
                post(event.with("noticeDays", "thirty")
                        .with("timeZone", "Mars/Olympus")
                        .to("nobody")
                        .with("noticeDay", 1)
                        .json()),
                400,
                "noticeDays must be a whole number",
                "timeZone must be a time zone",
                "recipients[0].email must be",
                "noticeDay is not a known field");
        assertProblem(get("/v1/tenants/acme/contracts/" + customer.contractId()), 404, "has no contract");
    }

    @Test
    void refusesWhatIsOverALimit() {
        assertProblem(post(event.with("customer", "x".repeat(20_000_000)).json()), 413, "limit of 1 MB");
        assertProblem(
                tickler.api.send("POST", "/v1/events/batch", "[" + "{},".repeat(1000) + "{}]"),
                413,
                "at most 1000 events");
    }

    @Test
    void refusesAKnownIdWithOtherContent() {
        assertThat(post(event.json()).status()).isEqualTo(202);

        assertProblem(post(event.with("noticeDays", 1).json()), 409, "eventId is known");
    }

    @Test
    void answersForEachEventOfABatchInOrder() {
        SampleEvent older = customer.byEmail(Instant.now()).with("occurredAt", "2020-01-01T00:00:00Z");

        JsonNode results = tickler.api
                .post("/v1/events/batch", List.of(event.json(), "nonsense", event.json(), older.json()))
                .path("results");

        assertThat(results.valueStream().map(result -> result.path("status").asString()))
                .containsExactly("accepted", "rejected", "duplicate", "stale");
        assertThat(results.path(1).path("detail").asString()).contains("must be an object");
    }

    @Test
    void needsTheKeyForEverythingButTheProbes() {
        ApiClient unauthenticated = new ApiClient(tickler.instance.url(), "wrong");

        assertProblem(unauthenticated.send("POST", "/v1/events", event.json().toString()), 401, "API key");
        assertProblem(unauthenticated.send("GET", "/v1/dead-letters", ""), 401, "API key");
        assertThat(Stream.of("/readyz", "/livez")
                        .map(path -> unauthenticated.send("GET", path, "").status()))
                .containsOnly(200);
    }

    @Test
    void answersOtherErrorsWithProblemDetails() {
        assertProblem(get("/v1/nothing"), 404, "v1/nothing");
        assertProblem(get("/v1/events"), 405, "GET");
        assertProblem(get("/v1/dead-letters?limit=many"), 400, "limit");
        assertProblem(get("/v1/dead-letters?cursor=x"), 400, "cursor");
        assertProblem(tickler.api.send("POST", "/v1/dead-letters/none/redrive", ""), 404, "no dead letter");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2027/001", "C 1+1%;a=b", "Vertrag-Ü\\7", "x.json", "a//b?c#d"})
    void findsAContractWhoseIdHasSpecialCharacters(String id) {
        tickler.post(event.with("contractId", id));

        assertThat(tickler.contract(id).path("contractId").asString()).isEqualTo(id);
    }

    @Test
    void keepsWorkflowIdsWithinTemporalsLimitOf255Characters() {
        TicklerDriver.Customer customer = TicklerDriver.Customer.next();
        String tenant = "t".repeat(64);
        String id = "c".repeat(200);

        tickler.post(customer.byEmail(Instant.now()).with("tenantId", tenant).with("contractId", id));

        String workflowId = tickler.api
                .get("/v1/tenants/" + tenant + "/contracts/" + id)
                .path("workflowId")
                .asString();
        assertThat(workflowId).startsWith("renewal/" + tenant).hasSizeLessThanOrEqualTo(255);
        tickler.onceStarted(workflowId).getResult(String.class);
        assertThat(tickler.received(customer.email())).hasSize(1);
    }

    private ApiClient.Answer post(Object body) {
        return tickler.api.send("POST", "/v1/events", body.toString());
    }

    private ApiClient.Answer get(String path) {
        return tickler.api.send("GET", path, "");
    }

    private static void assertProblem(ApiClient.Answer answer, int status, String... causes) {
        assertThat(answer.status()).as(answer.text()).isEqualTo(status);
        assertThat(answer.contentType()).startsWith("application/problem+json");
        assertThat(answer.json().path("detail").asString()).contains(causes);
    }
}
