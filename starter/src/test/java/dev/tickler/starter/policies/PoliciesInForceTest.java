package dev.tickler.starter.policies;

import static dev.tickler.starter.intake.IntakeFixture.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.intake.EventReader;
import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.Tenant;
import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.fields.JsonInput;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.starter.intake.IntakeFixture;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PoliciesInForceTest {
    private static final String FORTNIGHT = "policies: {default: {daysBefore: [14]}}";
    private static final String MONTH = "policies: {default: {daysBefore: [30]}}";

    @TempDir
    Path folder;

    @AutoClose
    IntakeFixture fixture;

    @BeforeEach
    void open() {
        fixture = IntakeFixture.in(folder);
    }

    @Test
    void aStarterWithNoFileGetsAllThatTheFileInForceSaid() throws IOException {
        Path example = Path.of("../examples/tickler.yaml");
        start(Files.readString(example).replaceAll("(?m)^templates:.*", ""), daysAgo(1));

        assertThat(startWithNoFile().get()).isEqualTo(ConfigFile.read(example).tenants());
    }

    @Test
    void readsTheStoredFieldNames() {
        fixture.store.installation().set("policies", """
                {"tenants": {
                  "policies": {"default": {"daysBefore": [14], "smsDaysBefore": [1], "sendAt": "08:00:00",
                    "businessDays": true, "holidays": [], "escalateDaysBefore": 3}},
                  "defaults": {"sender": {"name": "Acme", "email": "a@example.com", "replyTo": "b@example.com", "sms": "MG1"},
                    "timeZone": "UTC", "country": "DE", "locale": "de", "policy": "default", "holidays": ["2027-12-24"]},
                  "byId": {}},
                 "source": {"hash": "0", "savedAt": "2027-01-01T00:00:00Z"},
                 "adoptedAt": "2027-01-01T00:00:00Z", "replacedAt": {}}""");

        assertThat(startWithNoFile().get())
                .isEqualTo(new Tenants(
                        Map.of("default", new Policy(List.of(14), List.of(1), LocalTime.of(8, 0), true, List.of(), 3)),
                        new Tenant(
                                new Tenant.Sender("Acme", "a@example.com", "b@example.com", "MG1"),
                                ZoneId.of("UTC"),
                                "DE",
                                Locale.GERMAN,
                                "default",
                                List.of(LocalDate.of(2027, 12, 24))),
                        Map.of()));
    }

    @Test
    void aNewerFileIsAdoptedAndAnOlderOneIsNot() throws IOException {
        start(FORTNIGHT, daysAgo(2));

        assertThat(steps(start(MONTH, daysAgo(3)))).containsExactly(14);
        assertThat(steps(start(MONTH, daysAgo(1)))).containsExactly(30);
    }

    @Test
    void aReplacedFileComesBackOnlyIfItIsSavedAgainAfterwards() throws IOException {
        start(FORTNIGHT, daysAgo(3));
        start(MONTH, daysAgo(2));

        assertThat(steps(start(FORTNIGHT, daysAgo(1)))).containsExactly(30);
        fixture.advance(Duration.ofMinutes(1));
        assertThat(steps(start(FORTNIGHT, fixture.instant()))).containsExactly(14);
    }

    @Test
    void filesFromImagesWithFixedDatesCountInTheOrderOfTheirFirstUse() throws IOException {
        start(FORTNIGHT, Instant.EPOCH);

        assertThat(steps(start(MONTH, Instant.EPOCH))).containsExactly(30);
        assertThat(steps(start(FORTNIGHT, Instant.EPOCH))).containsExactly(30);
    }

    @Test
    void aFileDatedInTheFutureCanBeReplacedAndStaysReplaced() throws IOException {
        start(FORTNIGHT, daysAgo(-365));

        assertThat(steps(start(MONTH, START))).containsExactly(30);
        assertThat(steps(start(FORTNIGHT, daysAgo(-365)))).containsExactly(30);
    }

    @Test
    void anEmptyConfigurationGoesBackToTheBuiltInPolicy() throws IOException {
        start(FORTNIGHT, daysAgo(2));

        assertThat(steps(start("{}", daysAgo(1)))).isEqualTo(Policy.DEFAULT.daysBefore());
    }

    @Test
    void aRunningStarterFollowsTheFileThatAnotherAdopted() throws IOException {
        PoliciesInForce running = start(FORTNIGHT, daysAgo(2));
        PolicyRollout rollout = rolloutOf(running);
        storeContract(running.get());
        rollout.runAsLeader();

        start(MONTH, daysAgo(1));
        rollout.runAsLeader();

        assertThat(steps(running)).containsExactly(30);
        assertThat(stepsOfTheContract()).containsExactly(30);
    }

    @Test
    void withNoFileAndNoRecordContractsKeepTheirPolicies() throws IOException {
        storeContract(ConfigFile.read(save(FORTNIGHT, START)).tenants());

        rolloutOf(startWithNoFile()).runAsLeader();

        assertThat(stepsOfTheContract()).containsExactly(14);
    }

    private PoliciesInForce start(String yaml, Instant savedAt) throws IOException {
        return start(new Settings(Map.of(ConfigFile.SETTING, save(yaml, savedAt).toString())));
    }

    private PoliciesInForce startWithNoFile() {
        return start(new Settings(Map.of()));
    }

    private PoliciesInForce start(Settings settings) {
        return new PoliciesInForce(
                fixture.store.installation(),
                settings.bind(TicklerProperties.class),
                settings.bind(TicklerProperties.class).readConfigFile().tenants(),
                fixture);
    }

    private Path save(String yaml, Instant savedAt) throws IOException {
        return Files.setLastModifiedTime(
                Files.writeString(folder.resolve("tickler.yaml"), yaml), FileTime.from(savedAt));
    }

    /** The test runs the job itself, with no background thread and no election. */
    private PolicyRollout rolloutOf(PoliciesInForce policies) {
        return new PolicyRollout(
                fixture.store.contracts(), fixture.store.editor(), policies, fixture, fixture.election()) {
            @Override
            protected boolean shouldContinue() {
                return true;
            }
        };
    }

    private void storeContract(Tenants tenants) {
        byte[] event = """
                {"eventId": "1", "type": "contract.upserted", "occurredAt": "2027-01-01T00:00:00Z", "tenantId": "acme",
                 "contractId": "C-1", "customer": "Example", "renewalDate": "2027-12-01", "timeZone": "Europe/Berlin",
                 "recipients": [{"email": "billing@example.com"}]}""".getBytes(StandardCharsets.UTF_8);
        var valid = (EventReader.Valid) new EventReader(tenants).read(JsonInput.parse(event), START);
        fixture.store.editor().admit(List.of(valid.event()), CatchUpMode.CATCH_UP);
    }

    private List<Integer> stepsOfTheContract() {
        return fixture.contract("acme", "C-1").orElseThrow().terms().policy().daysBefore();
    }

    private static List<Integer> steps(PoliciesInForce policies) {
        return policies.get().policies().get(Policy.DEFAULT_NAME).daysBefore();
    }

    private static Instant daysAgo(int days) {
        return START.minus(Duration.ofDays(days));
    }
}
