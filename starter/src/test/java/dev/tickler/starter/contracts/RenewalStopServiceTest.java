package dev.tickler.starter.contracts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.domain.access.Role;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.intake.fields.JsonInput;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.intake.IntakeFixture;
import dev.tickler.store.AuditLog;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.http.HttpStatus;
import tools.jackson.databind.node.ObjectNode;

class RenewalStopServiceTest {
    private static final Caller ON_CALL = new Caller("on-call", Role.OPERATE, "acme");

    @AutoClose
    private IntakeFixture fixture;

    private RenewalStopService stops;

    @BeforeEach
    void open(@TempDir Path folder) {
        fixture = IntakeFixture.in(folder);
        stops = new RenewalStopService(
                fixture.store.ids(),
                fixture.store.renewals(),
                fixture.store.contracts(),
                fixture.store.editor(),
                fixture);
    }

    @Test
    void actsOnTheCurrentRenewalUntilItsDateAndAuditsARepeatOnce() {
        admit("2027-02-20", "P1Y");

        assertThat(List.of(stops.waive(ON_CALL, "acme", "C-1", null), stops.waive(ON_CALL, "acme", "C-1", null)))
                .containsOnly(new RenewalCoverage(
                        LocalDate.parse("2027-02-20"), LocalDate.parse("2027-01-21"), true, Coverage.WAIVED, null));
        assertThat(renewals()).containsExactly("2027-02-20 waived", "2028-02-20 planned");
        assertThat(fixture.store
                        .audit()
                        .page(new AuditLog.Filter("acme", "C-1", "on-call", "waive"), Long.MAX_VALUE, 10))
                .hasSize(1);
    }

    @Test
    void asksWhichRenewalIsMeantWhileAnEarlierOneIsAlertedOn() {
        admit("2027-03-20", "P1Y");
        passDays(60);

        assertThatThrownBy(() -> stops.waive(ON_CALL, "acme", "C-1", null))
                .hasMessageContaining("2027-03-20 (missed) or 2028-03-20 (current)")
                .hasFieldOrPropertyWithValue("statusCode", HttpStatus.CONFLICT);
        assertThat(renewals()).containsExactly("2027-03-20 missed", "2028-03-20 planned");

        stops.waive(ON_CALL, "acme", "C-1", "2027-03-20");
        assertThat(renewals()).containsExactly("2027-03-20 waived", "2028-03-20 planned");

        stops.acknowledge(ON_CALL, "acme", "C-1", null);
        assertThat(renewals()).containsExactly("2027-03-20 waived", "2028-03-20 acknowledged");
    }

    @Test
    void anEarlierRenewalThatArrivedLateNeedsNoDate() {
        admit("2027-02-20", "P1Y");
        passDays(60);

        stops.acknowledge(ON_CALL, "acme", "C-1", null);

        assertThat(renewals()).containsExactly("2027-02-20 missed", "2028-02-20 acknowledged");
    }

    @Test
    void actsOnTheLatestRenewalIfNoneIsToCome() {
        admit("2027-03-20", null);
        passDays(60);

        stops.acknowledge(ON_CALL, "acme", "C-1", null);

        assertThat(renewals()).containsExactly("2027-03-20 acknowledged");
    }

    @Test
    void refusesWhatIsNotOneOfTheContractsRenewals() {
        assertThatThrownBy(() -> stops.waive(ON_CALL, "acme", "C-1", null)).hasMessageContaining("has no contract");

        admit("2027-06-30", "P1Y");
        assertThatThrownBy(() -> stops.waive(ON_CALL, "acme", "C-1", "2027-05-31"))
                .hasMessage("renewalDate must be one of the contract's renewals: 2027-06-30");

        fixture.store.erasure().erase(new ContractKey("acme", "C-1"), "on-call");
        assertThatThrownBy(() -> stops.waive(ON_CALL, "acme", "C-1", null)).hasMessageContaining("status is erased");
    }

    private void admit(String renewalDate, String renewsEvery) {
        ObjectNode event = (ObjectNode) JsonInput.parse("""
                {"eventId": "1", "type": "contract.upserted", "occurredAt": "2027-02-01T10:00:00Z", "tenantId": "acme",
                 "contractId": "C-1", "customer": "Example Ltd", "noticeDays": 30, "timeZone": "UTC",
                 "recipients": [{"email": "billing@example.com"}]}""".getBytes(UTF_8));
        fixture.intake.accept(
                List.of(event.put("renewalDate", renewalDate).put("renewsEvery", renewsEvery)), CatchUpMode.CATCH_UP);
    }

    /** No worker runs, so a deadline that ends meanwhile is missed. */
    private void passDays(int days) {
        fixture.advance(Duration.ofDays(days));
        fixture.store.reviewer().reviewAllDue();
    }

    private List<String> renewals() {
        return new ContractService(
                        fixture.store.contracts(),
                        fixture.store.renewals(),
                        fixture.store.ids(),
                        fixture.store.editor(),
                        fixture.store.conditions(),
                        fixture.store.erasure(),
                        fixture)
                .show(ON_CALL, "acme", "C-1").renewals().stream()
                        .map(item -> item.renewal().renewalDate() + " "
                                + item.renewal().coverage())
                        .toList();
    }
}
