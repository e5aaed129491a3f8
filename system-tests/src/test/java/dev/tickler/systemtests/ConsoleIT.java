package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.demo.DemoData;
import dev.tickler.domain.Reason;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.simulator.Fault;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class ConsoleIT extends ConsoleTestBase {
    private static final String MARKUP = "<i>Müller</i> & Söhne";

    @Test
    void findsAContractShowsWhatWasSentAndErasesIt() {
        String id = "../2027/a+b&c #1";
        tickler.post(dueNow(customer).with("contractId", id).with("customer", MARKUP));
        tickler.awaitMessage(customer.email());

        browser.follow("Contracts");
        browser.type("Search", customer.email() + Keys.ENTER);
        TicklerDriver.eventually().until(() -> browser.driver.getCurrentUrl().contains("q="));
        browser.follow(MARKUP);
        browser.reloadUntil("Delivered");
        browser.click("The message as sent");

        assertThat(browser.all(".message")).singleElement().asString().contains(MARKUP);
        assertThat(browser.driver.findElement(By.linkText("Open in Temporal")).getDomAttribute("href"))
                .startsWith(tickler.instance.temporal().orElseThrow().ui() + "/namespaces/")
                .contains("/workflows/renewal%2F" + tenant + "%2F..%2F2027");

        browser.click("Erase personal data");
        browser.type("Type", id);
        browser.follow("Erase for good");

        assertThat(browser.text()).contains("is erased", id).doesNotContain("Müller", customer.email());
    }

    @Test
    void redrivesOneDeadLetterAndDiscardsTheRestAfterADryRun() {
        List<TicklerDriver.Customer> failing =
                List.of(customer, TicklerDriver.Customer.next(), TicklerDriver.Customer.next());
        failing.forEach(this::newDeadLetter);

        open("/console/dead-letters?tenant=" + tenant);
        browser.follow("Rejected · Email · http-400");
        browser.follow("Email: Rejected");
        assertThat(browser.text()).contains("The provider refused it", "HTTP 400");
        browser.follow("Redrive");
        tickler.awaitMessage(customer.email());
        browser.reloadUntil("Nothing is left to do");

        open("/console/dead-letters?tenant=" + tenant);
        browser.follow("Discard 2");
        assertThat(browser.text()).contains("Discard 2 dead letters?", "tenant=" + tenant);
        assertThat(tickler.api
                        .get("/v1/audit?action=bulk-discard&tenant=" + tenant)
                        .path("items"))
                .isEmpty();
        browser.follow("Discard 2");
        browser.reloadUntil("No dead letter matches");

        open("/console/audit?tenant=" + tenant);
        assertThat(browser.all("tbody th")).containsExactlyInAnyOrder("Redrive", "Bulk discard", "Discard", "Discard");
    }

    @Test
    void redrivesAnUnknownOutcomeOnlyOnceTheRiskIsAccepted() {
        ReminderId id = new ReminderId(newDeadLetter(customer));
        tickler.store()
                .ledger()
                .updateAll(
                        List.of(id),
                        same -> same,
                        (same, reminder) -> reminder.deadLetter(new DeadLetter(
                                Reason.OUTCOME_UNKNOWN, reminder.failure().failedAt())));

        open("/console/dead-letters/bulk?decision=redrive&tenant=" + tenant);
        assertThat(browser.text()).contains("Nothing to redrive", "1 would stay open");
        browser.follow("Include them");
        assertThat(browser.text()).contains("Redrive 1 dead letter?", "may get a message twice");

        open("/console/dead-letters/" + id);
        assertThat(browser.all("form:invalid button")).containsExactly("Redrive");
        browser.click("I accept");
        browser.follow("Redrive");
        tickler.awaitMessage(customer.email());
    }

    @Test
    void pausesAndResumesATenant() {
        open("/console?tenant=" + tenant);
        browser.follow("Pause " + tenant);
        assertThat(tickler.api.get("/v1/pauses").toString()).contains(tenant);

        browser.follow("Resume " + tenant);
        assertThat(tickler.api.get("/v1/pauses").toString()).doesNotContain(tenant);
    }

    @Test
    void aReadOnlyKeyReturnsToTheRequestedPageAndSeesNoActions() {
        String letter = newDeadLetter(customer);
        String key = tickler.api
                .post("/v1/keys", Map.of("name", tenant, "role", "read", "tenantId", tenant))
                .path("key")
                .asString();
        browser.follow("Sign out");

        open("/console/dead-letters/" + letter);
        browser.type("API key", key);
        browser.follow("Sign in");
        assertThat(browser.text()).contains(customer.email(), "read only");

        for (String link : List.of(customer.contractId(), "Overview", "Dead letters")) {
            assertThat(browser.all("main form[method=post], main [name=decision]"))
                    .isEmpty();
            browser.follow(link);
        }
        assertThat(browser.all("main button")).containsExactly("Filter");
    }

    @Test
    void showsAnEmailOnlyInsideASandbox() {
        tickler.post(dueNow(customer));
        String subject = tickler.awaitMessage(customer.email()).subject();

        open("/console/inbox?to=" + customer.email());
        browser.follow(subject);
        WebElement frame = browser.driver.findElement(By.tagName("iframe"));

        assertThat(frame.getDomAttribute("sandbox")).isEqualTo("allow-popups allow-popups-to-escape-sandbox");
        browser.driver.switchTo().frame(frame);
        assertThat(browser.text()).contains("Example Logistics");
    }

    @Test
    void theDemosDataFitsAPhoneAndTheKeyboardSkipsTheMenu() {
        new DemoData(tickler.instance).load();
        browser.resize(360);
        browser.follow("Dead letters");
        List.of("Undeliverable · Email", "SMS · 21211", "SMS · 21408").forEach(browser::reloadUntil);
        // Other tests leave rejected texts too, but none with this code.
        open("/console/dead-letters?code=21408");

        for (String link : List.of(
                "SMS: Rejected", "C-20", "Overview", "Contracts", "Dead letters", "Redrive", "Audit", "Inbox")) {
            browser.follow(link);
            assertThat(browser.scrollsSideways()).as(link).isFalse();
        }
        assertThat(browser.complaints()).isEmpty();

        open("/console/contracts?tenant=pacific&limit=5");
        browser.follow("Next page");
        assertThat(browser.all("tbody tr")).hasSize(3);
        browser.driver.switchTo().activeElement().sendKeys(Keys.TAB);
        browser.driver.switchTo().activeElement().sendKeys(Keys.ENTER);
        assertThat(browser.driver.switchTo().activeElement().getTagName()).isEqualTo("main");
    }

    /** Returns the dead letter's id. */
    private String newDeadLetter(TicklerDriver.Customer recipient) {
        tickler.simulator.script(Fault.status(400).to(recipient.email()).times(1));
        tickler.post(dueNow(recipient));
        return tickler.awaitDeadLetter(recipient).path("id").asString();
    }
}
