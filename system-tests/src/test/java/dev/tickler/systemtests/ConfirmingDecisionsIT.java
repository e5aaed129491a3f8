package dev.tickler.systemtests;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.simulator.Fault;
import dev.tickler.store.AuditEvent;
import dev.tickler.store.PendingDecisions;
import dev.tickler.store.TestStore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;

/** Confirming a decision in the console and on the command line, when things change or the input is wrong. */
class ConfirmingDecisionsIT {
    private static Browser browser;

    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TestStore store = tickler.store();
    private final String tenant =
            "confirm-" + TicklerDriver.Customer.next().contractId().toLowerCase(Locale.ROOT);

    @TempDir
    Path folder;

    @BeforeAll
    static void signIn() {
        browser = new Browser();
        browser.resize(1280);
        browser.driver.get(EmbeddedTickler.shared().instance.signInLink());
    }

    @AfterAll
    static void quit() {
        browser.close();
    }

    @Test
    void theConsoleDiscardsOnlyWhatItShowed() {
        String failsAgain = newDeadLetter();
        open("/console/dead-letters/bulk?decision=discard&tenant=" + tenant);
        failAgain(failsAgain);

        browser.follow("Discard 1");

        assertThat(browser.text()).contains("have changed since the dry run", "Discard 1 dead letter?");
        String later = newDeadLetter();

        browser.follow("Discard 1");

        eventually().untilAsserted(() -> assertThat(openIds()).containsExactly(later));
        assertThat(store.decisions().waitingFor(new ReminderId(later))).isEmpty();
    }

    @Test
    void theConsoleDoesNotDiscardAFailureThatItDidNotShow() {
        String id = newDeadLetter();
        open("/console/dead-letters/" + id);
        failAgain(id);

        browser.click("Discard instead");
        browser.follow("Discard for good");

        assertThat(browser.text()).contains("has failed again since it was shown", "Attempt 2");
        assertThat(openIds()).containsExactly(id);
    }

    @Test
    void theCommandDiscardsOnlyWhatItsDryRunShowed() throws IOException {
        newDeadLetter();
        String dryRun = run("discard", "--tenant", tenant, "--newer-than", "2 hours", "--dry-run");
        String preview = dryRun.replaceFirst("(?s).*--preview ", "").strip();
        String later = newDeadLetter();

        String answer = run("discard", "--tenant", tenant, "--newer-than", "2 hours", "--preview", preview);

        assertThat(answer).startsWith("Tickler will discard 1 of 1");
        eventually().untilAsserted(() -> assertThat(openIds()).containsExactly(later));
    }

    @Test
    void aWaitingDecisionAndAnyEntryOfTheAuditTrailAreShown() throws IOException {
        String id = newDeadLetter();
        Reminder letter = store.reminders().find(new ReminderId(id)).orElseThrow();
        store.audit().record(new AuditEvent("system:tickler", "close", tenant, null, id, "superseded"), () -> true);
        placeAtTheEndOfALongQueue(PendingDecisions.Order.of(letter, Decision.REDRIVE, "on-call"));

        open("/console/dead-letters?tenant=" + tenant);
        assertThat(browser.text()).contains("Redrive waiting");
        browser.follow("Email: Rejected");
        assertThat(browser.text())
                .contains("A redrive by on-call is waiting")
                .containsPattern("Close .* system:tickler(?s).*superseded");
        assertThat(run("show", id)).containsPattern("system:tickler +close +superseded");

        browser.click("Discard instead");
        browser.follow("Discard for good");
        browser.reloadUntil("skipped (discarded)");
    }

    @Test
    void badInputIsShownAgainWithAMessageBesideItsField() {
        String id = newDeadLetter();
        open("/console/dead-letters?tenant=" + tenant);
        browser.type("Older than", "a while");
        browser.type("Newer than", "2 hours");
        browser.follow("Filter");

        assertFieldError("olderThan", "a while", "This must be a duration such as");
        browser.driver.findElement(By.name("olderThan")).clear();
        browser.follow("Filter");
        browser.follow(
                tickler.api.get("/v1/dead-letters/" + id).path("contractId").asString());
        browser.click("Erase personal data");
        browser.type("Type", "<b>wrong");
        browser.follow("Erase for good");

        assertFieldError("confirmation", "<b>wrong", "This is not the contract's id, so nothing was erased.");
    }

    private void assertFieldError(String field, String typed, String message) {
        assertThat(browser.all("label:has([name=" + field + "]) [role=alert]"))
                .singleElement()
                .asString()
                .startsWith(message);
        assertThat(browser.driver
                        .findElement(By.cssSelector("label [name=" + field + "]"))
                        .getDomProperty("value"))
                .isEqualTo(typed);
    }

    /** Schedules the decision ten minutes ahead, so that the running workers do not apply it during the test. */
    private void placeAtTheEndOfALongQueue(PendingDecisions.Order order) {
        store.decisions().place(Collections.nCopies(600, order), 1);
    }

    /** Returns the id of a new dead letter, whose redrives fail too. */
    private String newDeadLetter() {
        TicklerDriver.Customer customer = TicklerDriver.Customer.next();
        tickler.simulator.script(Fault.status(400).to(customer.email()));
        tickler.post(customer.byEmail(Instant.now()).with("tenantId", tenant));
        return tickler.awaitDeadLetter(customer).path("id").asString();
    }

    private void failAgain(String id) {
        tickler.api.post("/v1/dead-letters/" + id + "/redrive");
        eventually()
                .until(() -> tickler.api
                                .get("/v1/dead-letters?tenant=" + tenant)
                                .at("/items/0/attempts")
                                .asInt(0)
                        == 2);
    }

    private List<String> openIds() {
        return tickler.api.get("/v1/dead-letters?tenant=" + tenant).findValuesAsString("id");
    }

    private void open(String path) {
        browser.driver.get(tickler.instance.url() + path);
    }

    private String run(String... arguments) throws IOException {
        String[] command =
                Stream.concat(Stream.of("dead-letters"), Stream.of(arguments)).toArray(String[]::new);
        try (TicklerProcess cli = new TicklerProcess(folder, tickler.clientSettings(), command)) {
            assertThat(cli.exitCode()).as(cli::err).isZero();
            return cli.out();
        }
    }
}
