package dev.tickler.systemtests;

import static net.javacrumbs.jsonunit.assertj.JsonAssertions.assertThatJson;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.Reason;
import io.temporal.api.sdk.v1.WorkflowMetadata;
import io.temporal.client.WorkflowStub;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import net.javacrumbs.jsonunit.core.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One contract's coverage, as the API, the command line, the console and the Temporal UI show and change it. */
class ContractCoverageIT extends ConsoleTestBase {
    private final String id = customer.contractId();
    private final String route = "/v1/tenants/acme/contracts/" + id;
    private final Instant nextWeek = Instant.now().plus(Duration.ofDays(7));

    @TempDir
    Path folder;

    @Test
    void everyViewShowsTheCurrentRenewalAfterItsDeadline() throws IOException {
        LocalDate renews = LocalDate.now(ZoneOffset.UTC).plusDays(18);
        LocalDate deadline = renews.minusDays(30);
        SampleEvent event = SampleEvent.upsert(id)
                .to(customer.email())
                .with("renewalDate", renews.toString())
                .with("renewsEvery", "P1Y");

        assertThatJson(tickler.api.post("/v1/events", event.json()).toString())
                .isEqualTo("{status: 'accepted', coverage: 'missed', reason: 'arrived-late'}");
        assertThat(List.of(
                        tickler.api.post("/v1/preview", event.json()),
                        tickler.contract(id),
                        tickler.contract(id).at("/renewals/0"),
                        tickler.api.get("/v1/contracts?q=" + customer.email()).at("/items/0")))
                .allSatisfy(view -> assertThatJson(view.toString())
                        .when(Option.IGNORING_EXTRA_FIELDS)
                        .isEqualTo(
                                "{renewalDate: '%s', deadline: '%s', deadlinePassed: true, coverage: 'missed', reason: 'arrived-late'}"
                                        .formatted(renews, deadline)));
        assertThat(run("show", id, "--tenant", "acme"))
                .containsPattern(renews + " +" + deadline + " \\(passed\\) +missed arrived-late");
        WorkflowStub workflow = tickler.renewalWorkflowOnceStarted(id);
        TicklerDriver.eventually()
                .untilAsserted(() -> assertThat(workflow.query("__temporal_workflow_metadata", WorkflowMetadata.class)
                                .getCurrentDetails())
                        .contains(
                                "renewal of " + renews + " passed on " + deadline,
                                "for the renewal of " + renews.plusYears(1)));

        open("/console/contracts?q=" + customer.email());
        assertThat(browser.text()).contains(date(renews), date(deadline) + " (passed)", "Missed");
        browser.follow("Example Logistics");
        assertThat(browser.all(".renewals > li").getFirst())
                .contains(date(renews), "(passed)", "Arrived after its deadline");
        assertThat(browser.text()).contains("90-day reminder · renewal of " + date(renews.plusYears(1)));
    }

    @Test
    void anOperatorAcknowledgesOrWaivesAndAReaderCannot() throws IOException {
        tickler.post(customer.byEmail(nextWeek));
        String renewalDate = tickler.contract(id).path("renewalDate").asString();
        ApiClient reader = tickler.withKey("reader-" + tenant, "read", "acme");
        ApiClient operator = tickler.withKey(tenant, "operate", "acme");

        assertThat(List.of("/acknowledge", "/waive", "/reinstate"))
                .allSatisfy(action -> assertThat(
                                reader.send("POST", route + action, "").status())
                        .isEqualTo(403));
        assertThat(operator.post(route + "/reinstate").path("status").asString())
                .isEqualTo("unchanged");
        assertThat(operator.post(route + "/acknowledge").path("coverage").asString())
                .isEqualTo("acknowledged");
        assertThat(tickler.states(customer)).containsExactly("email skipped acknowledged");
        assertThat(tickler.contract(id).at("/renewals/0/stop/by").asString()).isEqualTo(tenant);

        assertThat(run("waive", id, "--tenant", "acme", "--renewal-date", renewalDate))
                .startsWith("The renewal of " + renewalDate + " is waived.");
        assertThat(operator.post(route + "/waive").path("coverage").asString()).isEqualTo("waived");
    }

    @Test
    void marksAnOptOutAndItsRemindersUntilTheRenewalIsWaived() {
        tickler.post(customer.byEmail(nextWeek));
        tickler.store().suppressions().add("acme", customer.email(), Reason.OPTED_OUT);

        assertThat(tickler.contract(id).at("/recipients/0/emailBlockedBy").asString())
                .isEqualTo("opted-out");
        assertThat(tickler.contract(id).at("/reminders/0/blockedBy").asString()).isEqualTo("opted-out");
        openContract();
        browser.reloadUntil("Nobody will be told");
        assertThat(browser.all(".facts .badge")).containsExactly("Opted out");
        assertThat(browser.all(".timeline > li"))
                .singleElement()
                .asString()
                .contains("Blocked", "The recipient opted out.");

        browser.follow("Waive");
        assertThat(browser.all(".banner")).singleElement().asString().contains("is waived");
        assertThat(browser.text()).contains("By the key admin", "An operator waived the renewal.");

        browser.driver.navigate().refresh();
        assertThat(browser.all(".banner")).isEmpty();
    }

    @Test
    void namesTheRecipientWhoAcknowledged() {
        tickler.post(customer.byEmail(Instant.now(), nextWeek));
        AnonymousClient.post(
                LinksIT.link(tickler.awaitMessage(customer.email()), "acknowledge"), AnonymousClient.FORM, "");

        openContract();
        assertThat(browser.text()).contains("By a recipient (" + customer.email() + ")");
        browser.follow("Audit trail of this contract");
        assertThat(browser.all("tbody tr"))
                .singleElement()
                .asString()
                .contains("link:recipient")
                .doesNotContain("Dead letter");
    }

    @Test
    void reinstatesAnErasedContractInTheConsole() {
        SampleEvent event = customer.byEmail(nextWeek);
        tickler.post(event);
        tickler.api.delete(route + "/personal-data");

        openContract();
        browser.follow("Reinstate");
        assertThat(browser.all(".banner")).singleElement().asString().contains("is reinstated");

        assertThat(tickler.post(event)).isEqualTo("accepted");
        browser.driver.navigate().refresh();
        assertThat(browser.all(".banner")).isEmpty();
        assertThat(tickler.states(customer)).containsExactly("email scheduled");
    }

    private void openContract() {
        open("/console/contracts/show?tenant=acme&id=" + id);
    }

    private String run(String... arguments) throws IOException {
        String[] line =
                Stream.concat(Stream.of("contracts"), Stream.of(arguments)).toArray(String[]::new);
        try (TicklerProcess command = new TicklerProcess(folder, tickler.clientSettings(), line)) {
            assertThat(command.exitCode()).as(command::err).isZero();
            return command.out();
        }
    }

    private static String date(LocalDate date) {
        return DateTimeFormatter.ofPattern("d MMM yyyy", Locale.US).format(date);
    }
}
