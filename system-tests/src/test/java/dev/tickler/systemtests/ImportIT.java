package dev.tickler.systemtests;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.Tenants;
import dev.tickler.simulator.Fault;
import dev.tickler.systemtests.TicklerDriver.Customer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ImportIT {
    private static final String HEADER =
            "Contract ID,Customer,Renewal Date,Time Zone,Email,Status,Days Before,Business Days";

    private final LocalDate today = LocalDate.now(ZoneOffset.UTC);
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final Customer first = Customer.next();
    private final Customer second = Customer.next();

    @TempDir
    Path folder;

    @Test
    void mailsNoFormerCustomerAndAddsNothingTheSecondTime() throws IOException {
        Customer due = Customer.next();
        Path file = file("a.csv", 1, row(first, -60, "active"), row(second, 19, "cancelled"), row(due, 19, "active"));

        assertThat(imported(file, "--catch-up")).isEqualTo("3 accepted, 0 unchanged, 0 stale");
        assertThat(imported(file, "--catch-up")).isEqualTo("0 accepted, 3 unchanged, 0 stale");

        assertThat(tickler.states(first)).isEmpty();
        assertThat(tickler.states(second)).isEmpty();
        assertThat(tickler.states(due))
                .filteredOn(state -> !state.equals("email skipped passed"))
                .hasSize(2);
    }

    @Test
    void storesNothingUntilTheFileIsCleanOrBadRowsAreSkipped() throws IOException {
        // Only the server can tell that this tenant has no zone to fall back on.
        Path file = file(
                "a.csv", 1, row(first, 19, "active"), row(second, 19, "active").replace("UTC", ""));

        try (TicklerProcess refused = launch(file)) {
            assertThat(refused.exitCode()).isEqualTo(3);
            assertThat(refused.err()).contains("line 3, column D (Time Zone): timeZone is required", "--skip-bad-rows");
        }
        assertThatThrownBy(() -> tickler.contract(first.contractId())).isInstanceOf(CommandFailedException.class);

        assertThat(imported(file, "--skip-bad-rows")).isEqualTo("1 accepted, 0 unchanged, 0 stale");
        assertThat(tickler.states(first))
                .filteredOn("email skipped passed"::equals)
                .hasSize(3);
    }

    @Test
    void anOlderFileUndoesANewerOneButNotTheApi() throws IOException {
        Customer third = Customer.next();
        Path older = file("a.csv", 3, row(first, 200, "active"), row(second, 200, "active"), row(third, 200, "active"));
        Path newer = file(
                "b.csv", 2, row(first, 300, "active"), row(second, 200, "cancelled"), row(third, 200, "cancelled"));
        imported(older);
        imported(newer);
        tickler.post(SampleEvent.cancel(third.contractId()));
        assertThat(imported(newer)).isEqualTo("0 accepted, 3 unchanged, 0 stale");

        assertThat(imported(older)).isEqualTo("2 accepted, 0 unchanged, 1 stale");

        assertThat(tickler.contract(first.contractId()).path("renewalDate").asString())
                .isEqualTo(today.plusDays(200).toString());
        assertThat(Stream.of(second, third).map(this::status)).containsExactly("active", "cancelled");
    }

    @Test
    void savingAFileAgainUndoesNoCancelUnlessItIsToldTo() throws IOException {
        imported(file("a.csv", 1, row(first, 200, "active")));
        tickler.post(SampleEvent.cancel(first.contractId()));
        Path savedAgain = file("a.csv", 0, row(first, 200, "active"), row(second, 200, "active"));

        assertThat(imported(savedAgain)).isEqualTo("1 accepted, 0 unchanged, 1 stale");
        assertThat(status(first)).isEqualTo("cancelled");

        imported(savedAgain, "--occurred-at", "now");
        assertThat(status(first)).isEqualTo("active");
    }

    @Test
    void skipsAnErasedContractUntilItIsReinstated() throws IOException {
        imported(file("a.csv", 1, row(first, 200, "active")));
        tickler.api.delete("/v1/tenants/acme/contracts/" + first.contractId() + "/personal-data");
        Path edited = file("a.csv", 0, row(first, 201, "active"));

        assertThat(summary(edited))
                .contains("Left out 1 erased contract", "tickler contracts reinstate ID --tenant acme");
        assertThat(status(first)).isEqualTo("erased");

        try (TicklerProcess reinstate = new TicklerProcess(
                folder, tickler.clientSettings(), "contracts", "reinstate", first.contractId(), "--tenant", "acme")) {
            assertThat(reinstate.exitCode()).as(reinstate::err).isZero();
        }
        assertThat(imported(edited)).isEqualTo("1 accepted, 0 unchanged, 0 stale");
        assertThat(status(first)).isEqualTo("active");
    }

    @Test
    void saysWhatItHoldsBackAndSendsThatWhenToldToCatchUp() throws IOException {
        Path file = fileDueToday(rowDueToday(first, first.email()));

        assertThat(List.of(summary(file, "--dry-run"), summary(file)))
                .allSatisfy(summary -> assertThat(summary)
                        .containsPattern("uncovered +1 +\\(Every step had passed: 1\\)")
                        .contains("Held back: 1 renewal", "Importing the same rows with --catch-up sends"))
                .anySatisfy(
                        summary -> assertThat(summary).contains("tickler renewals --coverage uncovered --tenant acme"));
        assertThat(tickler.states(first)).containsExactly("email skipped passed");

        assertThat(ApiClient.JSON
                        .readTree(summary(file, "--catch-up", "--json"))
                        .path("coverage")
                        .propertyNames())
                .singleElement()
                .isIn("planned", "notified");
        tickler.awaitStates(first, "email delivered");
    }

    @Test
    void aCorrectedAddressGetsOneMessageAfterABounceOnTheLastStep() throws IOException {
        tickler.simulator.script(Fault.bounce().to(first.email()).times(1));
        imported(fileDueToday(rowDueToday(first, first.email())), "--catch-up");
        tickler.awaitDeadLetter(first);

        imported(fileDueToday(rowDueToday(first, second.email())));

        tickler.awaitStates(first, "email skipped changed", "email delivered");
        assertThat(tickler.received(second.email())).hasSize(1);
    }

    @Test
    void aPolicyChangeAfterAnImportLeavesNoRenewalWithoutAReminder() throws IOException {
        List<ContractKey> keys = new ArrayList<>();
        List<String> lines = new ArrayList<>(List.of("Contract ID,Customer,Renewal Date,Time Zone,Email"));
        for (int days : List.of(6, 13, 20, 50)) {
            Customer one = Customer.next();
            keys.add(new ContractKey(SampleEvent.TENANT, one.contractId()));
            lines.add("%s,Example Ltd,%s,UTC,%s".formatted(one.contractId(), today.plusDays(days), one.email()));
        }
        assertThat(summary(Files.write(folder.resolve("a.csv"), lines))).containsPattern("planned +4");

        // A starter does this for every contract when its configuration has changed.
        Tenants tenants = ConfigFile.read(Files.writeString(
                        folder.resolve("tickler.yaml"), "policies: {default: {daysBefore: [45, 14]}}"))
                .tenants();
        Policy changed = tenants.policy(tenants.get(SampleEvent.TENANT), null).orElseThrow();
        tickler.store().editor().amend(keys, contract -> contract.under(changed));

        assertThat(keys)
                .allSatisfy(key -> assertThat(tickler.contract(key.contractId())
                                .path("coverage")
                                .asString())
                        .isIn("planned", "notified"));
    }

    @Test
    void aDryRunPrintsOnlyEventsAndStoresNothing() throws IOException {
        Path file = file("a.csv", 1, row(first, 200, "active"), row(second, 200, "cancelled"));

        try (TicklerProcess dryRun = launch(file, "--dry-run", "--json")) {
            assertThat(dryRun.exitCode()).isZero();
            assertThat(dryRun.out()
                            .lines()
                            .map(line ->
                                    ApiClient.JSON.readTree(line).path("type").asString()))
                    .containsExactly("contract.upserted", "contract.cancelled");
            assertThat(dryRun.err()).contains("today", "this week", "this month");
        }
        assertThatThrownBy(() -> tickler.contract(first.contractId())).isInstanceOf(CommandFailedException.class);
    }

    /** The deadline is today, in a zone where it is noon. The only step has passed, so a catch-up is sent at once. */
    private static String rowDueToday(Customer customer, String email) {
        ZoneId zone = ZoneId.of(customer.byEmail().json().path("timeZone").asString());
        return "%s,Example Ltd,%s,%s,%s,7".formatted(customer.contractId(), LocalDate.now(zone), zone, email);
    }

    private Path fileDueToday(String row) throws IOException {
        return Files.write(
                folder.resolve("today.csv"),
                List.of("Contract ID,Customer,Renewal Date,Time Zone,Email,Days Before", row));
    }

    private String status(Customer customer) {
        return tickler.contract(customer.contractId()).path("status").asString();
    }

    private String row(Customer customer, int daysAhead, String status) {
        return "%s,Example Ltd,%s,UTC,%s,%s,90 60 30 7,no"
                .formatted(customer.contractId(), today.plusDays(daysAhead), customer.email(), status);
    }

    private Path file(String name, int hoursOld, String... rows) throws IOException {
        Path file = Files.writeString(folder.resolve(name), HEADER + "\n" + String.join("\n", rows));
        return Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Duration.ofHours(hoursOld))));
    }

    private String imported(Path file, String... options) throws IOException {
        JsonNode counts = ApiClient.JSON.readTree(summary(
                file, Stream.concat(Stream.of("--json"), Stream.of(options)).toArray(String[]::new)));
        return Stream.of("accepted", "unchanged", "stale")
                .map(name -> counts.path(name) + " " + name)
                .collect(joining(", "));
    }

    private String summary(Path file, String... options) throws IOException {
        try (TicklerProcess command = launch(file, options)) {
            assertThat(command.exitCode()).as(command::err).isZero();
            return command.out();
        }
    }

    private TicklerProcess launch(Path file, String... options) throws IOException {
        return new TicklerProcess(
                folder,
                tickler.clientSettings(),
                Stream.concat(Stream.of("import", file.toString(), "--tenant", SampleEvent.TENANT), Stream.of(options))
                        .toArray(String[]::new));
    }
}
