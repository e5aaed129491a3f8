package dev.tickler.systemtests;

import dev.tickler.cli.demo.SampleEvent;
import java.time.Instant;
import java.util.Locale;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a tenant of its own, and a browser that is signed in to the console as the admin. */
abstract class ConsoleTestBase {
    static Browser browser;

    final EmbeddedTickler tickler = EmbeddedTickler.shared();
    final TicklerDriver.Customer customer = TicklerDriver.Customer.next();
    final String tenant = "console-" + customer.contractId().toLowerCase(Locale.ROOT);

    @BeforeAll
    static void launch() {
        browser = new Browser();
    }

    @AfterAll
    static void quit() {
        browser.close();
    }

    @BeforeEach
    void signInByLink() {
        browser.resize(1280);
        browser.driver.get(tickler.instance.signInLink());
        browser.complaints();
    }

    SampleEvent dueNow(TicklerDriver.Customer recipient) {
        return recipient.byEmail(Instant.now()).with("tenantId", tenant);
    }

    void open(String path) {
        browser.driver.get(tickler.instance.url() + path);
    }
}
