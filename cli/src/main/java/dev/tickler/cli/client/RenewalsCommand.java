package dev.tickler.cli.client;

import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.output.TextTable;
import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.CoverageText;
import dev.tickler.domain.coverage.UncoveredReason;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(name = "renewals", description = "List renewals by deadline, with whether anyone has been or will be told.")
public final class RenewalsCommand implements Runnable {
    @Mixin
    private TenantOption tenant = new TenantOption();

    @Option(names = "--contract", paramLabel = "ID", description = "Only this contract.")
    private @Nullable String contract;

    @Option(names = "--from", paramLabel = "DATE", description = "The earliest deadline, such as 2027-06-30.")
    private @Nullable String from;

    @Option(
            names = "--to",
            paramLabel = "DATE",
            description = "The latest deadline. With --from or --to, renewals whose date has passed are listed too.")
    private @Nullable String to;

    @Option(names = "--owner", paramLabel = "EMAIL", description = "Only this owner's contracts.")
    private @Nullable String owner;

    @Option(
            names = "--coverage",
            paramLabel = "COVERAGE",
            description = "planned, notified, acknowledged, waived, uncovered or missed. Separate several with commas.")
    private @Nullable String coverage;

    @Option(
            names = "--reason",
            paramLabel = "REASON",
            description = "Why it is uncovered or was missed, such as opted-out.")
    private @Nullable String reason;

    @Mixin
    private ExportableListPrinter printer = new ExportableListPrinter();

    @Override
    public void run() {
        TextTable table = new TextTable()
                .column("DEADLINE", "deadline")
                .column("RENEWS", "renewalDate")
                .column("TENANT", "tenantId")
                .column("CONTRACT", "contractId")
                .column("COVERAGE", renewal -> TextTable.joined(renewal, "coverage", "reason"))
                .column("NEXT REMINDER", renewal -> TextTable.time(renewal, "nextReminderAt"))
                .column("AMOUNT", renewal -> TextTable.joined(renewal, "amount", "currency"))
                .column("OWNER", "owner")
                .column("CUSTOMER", "customer");
        ApiRequest request = tenant.addTo(ApiRequest.to("/v1/renewals"))
                .with("contract", contract)
                .with("from", from)
                .with("to", to)
                .with("owner", owner)
                .with("coverage", coverage)
                .with("reason", reason);
        printer.print(request, "renewal", table, this::notes);
    }

    private Stream<String> notes(JsonNode renewals) {
        boolean mayHideMissed = from == null && to == null && coverage != null && coverage.contains("missed");
        return Stream.concat(
                renewals.valueStream()
                        .filter(renewal -> renewal.has("reason"))
                        .map(RenewalsCommand::advice)
                        .distinct(),
                mayHideMissed
                        ? Stream.of("Give --from or --to to include renewals whose date has passed.")
                        : Stream.empty());
    }

    private static String advice(JsonNode renewal) {
        Coverage coverage = EnumCodes.parse(Coverage.class, TextTable.text(renewal, "coverage"));
        UncoveredReason reason = EnumCodes.parse(UncoveredReason.class, TextTable.text(renewal, "reason"));
        return "%s %s: %s. %s"
                .formatted(coverage, reason, CoverageText.cause(reason), CoverageText.advice(coverage, reason));
    }
}
