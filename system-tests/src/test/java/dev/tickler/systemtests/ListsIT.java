package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.Reason;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The lists of renewals and reminders, through the API and the commands. */
class ListsIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();
    private final String tenant = "lists-" + customer.contractId();
    private final LocalDate today = LocalDate.now(ZoneOffset.UTC);
    private final Instant soon = today.plusDays(2).atTime(12, 0).toInstant(ZoneOffset.UTC);

    @TempDir
    Path folder;

    @Test
    void listsRenewalsByDeadlineWithTheirContracts() {
        post("later", 70, event -> event.with("owner", Map.of("email", "Ana@Example.com")));
        post("sooner", 60, event -> event);
        post("late", 10, event -> event);

        JsonNode first = list("renewals", "limit=2");
        JsonNode second =
                list("renewals", "limit=2&cursor=" + first.path("next").asString());

        assertThat(first.findValuesAsString("contractId")).containsExactly("late", "sooner");
        assertThat(first.at("/items/0/reason").asString()).isEqualTo("arrived-late");
        assertThat(second.path("total").asInt()).isEqualTo(3);
        assertThat(second.path("next").isNull()).isTrue();
        assertThat(second.at("/items/0")).isEqualTo(ApiClient.JSON.readTree("""
                {"tenantId": "%s", "contractId": "later", "customer": "Example Logistics Ltd", "renewalDate": "%s",
                 "deadline": "%s", "owner": "ana@example.com", "amount": "12000.00", "currency": "USD",
                 "coverage": "planned", "nextReminderAt": "%s"}""".formatted(
                        tenant, today.plusDays(70), today.plusDays(40), soon)));
        assertThat(ids("renewals", "owner=ANA@example.COM")).containsExactly("later");
        assertThat(ids("renewals", "coverage=missed,uncovered")).containsExactly("late");
        assertThat(ids("renewals", "from=" + today + "&to=" + today.plusDays(30)))
                .containsExactly("sooner");
    }

    @Test
    void anOptOutShowsAtOnceInBothListsAndTheMetrics() throws IOException {
        post("C-1", 60, event -> event);
        assertThat(list("reminders", "").at("/items/0").has("blockedBy")).isFalse();

        optOut();

        assertThat(ids("renewals", "coverage=uncovered&reason=opted-out")).containsExactly("C-1");
        assertThat(tickler.metrics())
                .containsPattern("tickler_renewals_uncovered\\{reason=\"opted-out\"} [1-9]")
                .contains("tickler_renewals_missed{reason=\"arrived-late\"}");
        JsonNode reminder = list("reminders", "state=scheduled,sending&channel=email&contract=C-1")
                .at("/items/0");
        assertThat(reminder.path("to").asString()).isEqualTo(customer.email());
        assertThat(reminder.path("blockedBy").asString()).isEqualTo("opted-out");
    }

    @Test
    void findsRemindersByInstantAndByDay() {
        post("C-1", 60, event -> event.remindAt(soon, soon.plusSeconds(1), soon.plus(Duration.ofDays(1))));

        JsonNode day = list("reminders", "limit=1&from=" + today.plusDays(2) + "&to=" + today.plusDays(2));

        assertThat(day.path("total").asInt()).isEqualTo(2);
        assertThat(list("reminders", "cursor=" + day.path("next").asString()).findValuesAsString("dueAt"))
                .containsExactly(
                        soon.plusSeconds(1).toString(),
                        soon.plus(Duration.ofDays(1)).toString());
        assertThat(ids("reminders", "from=" + soon + "&to=" + soon)).hasSize(1);
        assertThat(ids("reminders", "overdue=true")).isEmpty();
    }

    @Test
    void exportsEveryRowAndEscapesFormulas() {
        Instant[] instants = IntStream.range(0, 50).mapToObj(soon::plusSeconds).toArray(Instant[]::new);
        var recipients = IntStream.range(0, 21)
                .mapToObj(n -> Map.of("email", n + customer.email()))
                .toList();
        post(
                "C-1",
                60,
                event -> event.with("customer", "=1+1")
                        .with("recipients", recipients)
                        .remindAt(instants));
        ApiClient reader = tickler.withKey(tenant.toLowerCase(Locale.ROOT), "read", tenant);

        ApiClient.Answer reminders = reader.send("GET", "/v1/reminders?format=csv", "");

        assertThat(reminders.contentType()).startsWith("text/csv");
        assertThat(reminders.text().lines().skip(1))
                .hasSize(1050)
                .doesNotHaveDuplicates()
                .allMatch(row -> row.contains(",'=1+1,"));
        assertThat(reader.send("GET", "/v1/renewals?format=csv", "").text().lines())
                .containsExactly(
                        "\uFEFFtenantId,contractId,customer,renewalDate,deadline,owner,amount,currency,coverage,reason,acknowledgedAt,nextReminderAt",
                        "%s,C-1,'=1+1,%s,%s,,12000.00,USD,planned,,,%s"
                                .formatted(tenant, today.plusDays(60), today.plusDays(30), soon));
        assertThat(reader.send("GET", "/v1/renewals?format=csv&tenant=acme", "").status())
                .isEqualTo(403);
        tickler.post(SampleEvent.cancel("C-1").with("tenantId", tenant));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            renewals?coverage=planned,soon           > coverage must be one of planned, notified
            renewals?coverage=                       > coverage must be one of
            renewals?reason=paused                   > reason must be one of held
            renewals?from=tomorrow&format=csv        > from must be a date
            renewals?from=2027-02-02&to=2027-02-01   > to must not be earlier than from
            renewals?owner=ana                       > owner must be one email address
            renewals?format=xml                      > format must be one of json, csv
            renewals?cursor=6120622063               > cursor must be the value of next
            renewals?cursor=61206220632f64           > cursor must be the value of next
            reminders?state=sent                     > state must be one of scheduled
            reminders?channel=fax                    > channel must be one of email, sms
            reminders?to=2027-02-30                  > to must be a date
            reminders?from=2027-02-01T09:00          > from must be a time with its offset
            reminders?overdue=yes                    > overdue must be one of true, false
            reminders?cursor=99999999999999999999_a  > cursor must be the value of next
            """)
    void refusesABadValueByName(String request, String expectedError) {
        ApiClient.Answer answer = tickler.api.send("GET", "/v1/" + request, "");

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.json().path("detail").asString()).startsWith(expectedError);
    }

    @Test
    void theOpenApiDocumentListsJsonAndCsv() {
        JsonNode operation = tickler.api.get("/v1/openapi").at("/paths/~1v1~1renewals/get");

        assertThat(operation.path("parameters").findValuesAsString("name")).contains("owner", "coverage", "format");
        assertThat(operation.at("/responses/200/content").propertyNames())
                .hasSize(2)
                .contains("text/csv");
    }

    @Test
    void theCommandsPrintTablesTotalsAndAdvice() throws IOException {
        post("C-1", 60, event -> event);
        post("C-2", 61, event -> event);
        optOut();

        assertThat(run("renewals --coverage uncovered,missed --limit 1"))
                .containsPattern("C-1 +uncovered opted-out +12000.00 USD +Example Logistics Ltd")
                .contains("1 of 2 renewals.", "The recipient opted out. Add another recipient");
        assertThat(run("reminders --contract C-2"))
                .containsPattern(customer.email() + " +scheduled \\(blocked: opted-out")
                .contains("1 reminder.");
        assertThat(run("status"))
                .startsWith("Uncovered renewals")
                .contains(
                        "2, the earliest deadline %1$s (tickler renewals --coverage uncovered --from %1$s --tenant %2$s)"
                                .formatted(today.plusDays(30), tenant));
        assertThat(run("reminders --csv --limit 1").lines()).hasSize(3);
    }

    private void post(String id, int renewsInDays, UnaryOperator<SampleEvent> change) {
        tickler.post(change.apply(SampleEvent.upsert(id)
                .to(customer.email())
                .with("tenantId", tenant)
                .with("renewalDate", today.plusDays(renewsInDays).toString())
                .remindAt(soon)));
    }

    private void optOut() {
        tickler.store().suppressions().add(tenant, customer.email(), Reason.OPTED_OUT);
    }

    private JsonNode list(String name, String query) {
        return tickler.api.get("/v1/" + name + "?tenant=" + tenant + (query.isEmpty() ? "" : "&" + query));
    }

    private List<String> ids(String name, String query) {
        return list(name, query).findValuesAsString("contractId");
    }

    private String run(String command) throws IOException {
        TicklerProcess launched =
                new TicklerProcess(folder, tickler.clientSettings(), (command + " --tenant " + tenant).split(" ", -1));
        assertThat(launched.exitCode()).as(launched::err).isZero();
        return launched.out();
    }
}
