package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.simulator.Fault;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

/** The console's lists and their filters, in a browser. */
class ConsoleListsIT extends ConsoleTestBase {
    @Test
    void theAuditFilterAcceptsValuesAsTheTableShowsThem() {
        tickler.withKey(tenant, "read", tenant);
        tickler.api.delete("/v1/keys/" + tenant);

        open("/console/audit?action=Revoke+key&actor=Admin&tenant=" + tenant);
        assertThat(browser.all("tbody th")).containsExactly("Revoke key");

        browser.driver.findElement(By.xpath("//option[.='Create key']")).click();
        browser.follow("Filter");
        assertThat(browser.all("tbody th")).containsExactly("Create key");
    }

    @Test
    void theLongestIdsFitEveryTable() {
        String longTenant = tenant + "w".repeat(64 - tenant.length());
        String id = "W".repeat(190);
        String address = "w".repeat(40) + customer.email();
        TicklerDriver.Customer failing = new TicklerDriver.Customer(id, address, "");
        tickler.simulator.script(Fault.status(400).to(address));
        tickler.post(failing.byEmail(Instant.now()).with("tenantId", longTenant));
        String letter = tickler.awaitDeadLetter(failing).path("id").asString();

        assertFits("/console/contracts?tenant=" + longTenant);
        assertFits("/console/contracts/show?id=" + id + "&tenant=" + longTenant);
        assertFits("/console/dead-letters?tenant=" + longTenant);
        assertFits("/console/inbox?to=" + address);
        assertFits("/console?tenant=" + longTenant);
        tickler.api.post("/v1/dead-letters/" + letter + "/discard");
        open("/console/audit?tenant=" + longTenant);
        browser.reloadUntil(id.substring(0, 10));
        assertFits("/console/audit?tenant=" + longTenant);
        assertFits("/console/dead-letters/" + letter);
    }

    @Test
    void anAmountNeedsNoCurrency() {
        SampleEvent event = dueNow(customer).with("amount", "1200.00");
        event.json().remove("currency");
        tickler.post(event);

        open("/console/contracts?tenant=" + tenant);
        assertThat(browser.all("td.amount")).containsExactly("1,200.00");
        browser.follow("Example Logistics");
        assertThat(browser.all("dd")).contains("1,200.00");
    }

    @Test
    void aLinkInTheInboxOpensInATabOfItsOwn() {
        tickler.post(dueNow(customer));
        String subject = tickler.awaitMessage(customer.email()).subject();
        open("/console/inbox?to=" + customer.email());
        browser.follow(subject);
        String inbox = browser.driver.getWindowHandle();

        browser.driver.switchTo().frame(0);
        browser.driver.findElement(By.linkText("I've seen this")).click();

        TicklerDriver.eventually().until(() -> browser.driver.getWindowHandles().size() == 2);

        assertThat(browser.text()).contains("Example Logistics");
        browser.driver.close();
        browser.driver.getWindowHandles().stream()
                .filter(tab -> !tab.equals(inbox))
                .forEach(browser.driver.switchTo()::window);
        TicklerDriver.eventually().until(() -> browser.all("button"), buttons -> !buttons.isEmpty());
        browser.follow("I");
        assertThat(browser.text()).contains("Thank you");
    }

    @Test
    void theInboxLeavesOutAnErasedCustomer() {
        tickler.post(customer.byBoth(Instant.now()).with("tenantId", tenant));
        List<String> addresses = List.of(customer.email(), customer.phone());
        addresses.forEach(tickler::awaitMessage);
        assertThat(addresses).allSatisfy(address -> assertThat(inboxOf(address)).hasSize(1));

        tickler.api.delete("/v1/tenants/" + tenant + "/contracts/" + customer.contractId() + "/personal-data");

        assertThat(addresses).allSatisfy(address -> assertThat(inboxOf(address)).isEmpty());
    }

    @Test
    void onlyTheAdminKeyOpensTheInbox() {
        String key = tickler.api
                .post("/v1/keys", Map.of("name", tenant, "role", "operate"))
                .path("key")
                .asString();
        browser.follow("Sign out");
        browser.type("API key", key);
        browser.follow("Sign in");
        assertThat(browser.all("nav a")).contains("Audit").doesNotContain("Inbox");

        for (String page : List.of("", "/message", "/html")) {
            open("/console/inbox" + page + "?to=" + customer.email() + (page.isEmpty() ? "" : "&at=" + Instant.EPOCH));
            assertThat(browser.text()).contains("needs the role admin");
        }
    }

    @Test
    void tenantsArePickedFromAListAndThePauseButtonNamesItsTarget() {
        tickler.post(dueNow(customer));

        open("/console");
        assertThat(browser.all("main input:not([type=hidden])")).isEmpty();
        assertThat(browser.all("main header button")).containsExactly("Pause all tenants");
        browser.click("All tenants");
        browser.driver.findElement(By.linkText(tenant)).click();
        TicklerDriver.eventually().until(() -> browser.driver.getCurrentUrl().endsWith(tenant));
        assertThat(browser.all("main header button")).containsExactly("Pause " + tenant);

        for (String page : List.of("contracts", "dead-letters", "audit")) {
            open("/console/" + page);
            assertThat(browser.driver.findElements(By.cssSelector("select[name=tenant] [value=" + tenant + "]")))
                    .hasSize(1);
        }
    }

    private List<String> inboxOf(String address) {
        open("/console/inbox?to=" + ApiClient.encode(address));
        assertThat(browser.text()).contains("Simulator inbox");
        return browser.all("tbody tr");
    }

    private void assertFits(String path) {
        open(path);
        assertThat(
                        browser.driver.executeScript(
                                "return [...document.querySelectorAll('html, .card')].filter(box => box.scrollWidth > box.clientWidth).length"))
                .as(path)
                .isEqualTo(0L);
    }
}
