package dev.tickler.systemtests;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.simulator.Fault;
import dev.tickler.store.TestStore;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;

/** The pages of renewals and reminders, and the overview's links to them, in a browser. */
class ConsoleRenewalsIT extends ConsoleTestBase {
    private final LocalDate today = LocalDate.now(ZoneOffset.UTC);
    private final Instant tomorrow = today.plusDays(1).atTime(23, 0).toInstant(ZoneOffset.UTC);

    @Test
    void anOwnerFindsTheirUnacknowledgedDeadlinesOfTheNext30Days() {
        Map<String, String> ana = Map.of("email", "ana@example.com");
        tickler.post(contract("Near", 50).with("owner", ana));
        tickler.post(contract("Nearer", 40).with("owner", ana).with("amount", "0.50"));
        tickler.post(contract("Far", 90).with("owner", ana));
        tickler.post(contract("Unowned", 50));
        open("/console/renewals?tenant=" + tenant);

        browser.type("Owner", "Ana");
        browser.follow("Filter");
        assertThat(browser.all(".field-error")).singleElement().asString().contains("must be one email address");
        browser.type("Owner", "@example.com");
        browser.follow("Filter");
        browser.follow("Unacknowledged, next 30 days");

        assertThat(browser.all("tbody th a")).containsExactly("Nearer", "Near");
        assertThat(browser.text()).contains("2 renewals", "2 planned", "12,000.50 USD");
        assertThat(download("Export CSV").lines()).hasSize(3);
    }

    @Test
    void tomorrowsRemindersShowWhichWillNotBeSent() {
        tickler.post(contract("Reachable", 50));
        tickler.post(contract("Later", 50).remindAt(tomorrow.plus(Duration.ofDays(1))));
        postOptedOut("Gone");
        open("/console/reminders?tenant=" + tenant);

        browser.follow("Going out tomorrow");

        assertThat(browser.all("tbody th a")).containsExactlyInAnyOrder("Reachable", "Gone");
        assertThat(browser.all("tbody .badge")).containsExactlyInAnyOrder("Scheduled", "Will not be sent");
        assertThat(download("Export CSV")).contains("scheduled,,opted-out");
        browser.resize(360);
        assertThat(browser.scrollsSideways()).isFalse();
    }

    @Test
    void theOverviewsCountsAndBarsLinkToMatchingLists() {
        tickler.post(contract("Planned", 50));
        tickler.post(contract("Late", 10));
        postOptedOut("Gone");

        assertTileLeadsTo("Uncovered renewals", "Gone");
        assertThat(browser.text()).contains("The recipient opted out. Add another recipient");
        assertTileLeadsTo("Missed renewals", "Late");
        assertThat(tickler.api
                        .get("/v1/overview?tenant=" + tenant)
                        .at("/missed/earliestDeadline")
                        .asString())
                .isEqualTo(today.minusDays(20).toString());

        open("/console?tenant=" + tenant);
        WebElement bar = browser.driver.findElement(By.cssSelector(".chart a"));
        assertThat(bar.getDomProperty("textContent")).contains("2 emails");
        bar.click();
        browser.reloadUntil("2 reminders");
        assertThat(browser.all("tbody th a")).containsExactlyInAnyOrder("Planned", "Gone");
    }

    @Test
    void aReminderHeldByAPauseIsNotCalledOnTime() {
        tickler.api.post("/v1/tenants/" + tenant + "/pause");
        try {
            tickler.post(contract("Held", 50).remindAt(Instant.now()));
            open("/console?tenant=" + tenant);
            browser.reloadUntil("Not counting those held by a pause");

            assertThat(browser.text()).doesNotContain("Everything is on time");
            assertTileLeadsTo("Held by a pause", "Held");
        } finally {
            tickler.api.post("/v1/tenants/" + tenant + "/resume");
        }
    }

    @Test
    void anOverdueReminderIsListedAndAnUnknownDeadLetterIsNotCalledAccountedFor() {
        tickler.post(contract("Stuck", 50));
        TestStore store = tickler.store();
        ReminderId id = store.reminders()
                .of(new ContractKey(tenant, "Stuck"))
                .getFirst()
                .id();
        store.ledger()
                .update(id, reminder -> reminder.deadLetter(new DeadLetter(Reason.OUTCOME_UNKNOWN, Instant.now())));
        tickler.simulator.script(
                Fault.status(429).retryAfter(Duration.ofMinutes(10)).to(customer.email()));
        tickler.post(contract("Slow", 50).remindAt(Instant.now()));

        open("/console?tenant=" + tenant);
        assertThat(browser.text()).doesNotContain("Every send is accounted for");
        browser.follow("Outcome unknown");
        assertThat(browser.all("td[data-label=Contract]")).containsExactly("Stuck");
        TicklerDriver.eventually().untilAsserted(() -> assertTileLeadsTo("Overdue", "Slow"));

        Stream.of("Stuck", "Slow")
                .forEach(name -> tickler.post(SampleEvent.cancel(name).with("tenantId", tenant)));
    }

    private void assertTileLeadsTo(String tile, String customerName) {
        open("/console?tenant=" + tenant);
        assertThat(browser.all(".tile")).anyMatch(text -> text.startsWith(tile + "\n1\n"));
        browser.follow(tile);
        assertThat(browser.all("tbody th a")).containsExactly(customerName);
    }

    private SampleEvent contract(String name, int renewsInDays) {
        return SampleEvent.upsert(name)
                .to(customer.email())
                .with("tenantId", tenant)
                .with("customer", name)
                .with("renewalDate", today.plusDays(renewsInDays).toString())
                .remindAt(tomorrow);
    }

    private void postOptedOut(String name) {
        String address = "gone-" + customer.email();
        tickler.post(contract(name, 50).to(address));
        tickler.store().suppressions().add(tenant, address, Reason.OPTED_OUT);
    }

    /** Fetches a link's target with the browser's session. */
    private String download(String link) {
        HttpRequest request = HttpRequest.newBuilder(
                        URI.create(browser.driver.findElement(By.linkText(link)).getDomProperty("href")))
                .header(
                        "Cookie",
                        browser.driver.manage().getCookies().stream()
                                .map(cookie -> cookie.getName() + "=" + cookie.getValue())
                                .collect(joining("; ")))
                .build();
        try (HttpClient client = HttpClient.newHttpClient()) {
            return client.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                    .join()
                    .body();
        }
    }
}
