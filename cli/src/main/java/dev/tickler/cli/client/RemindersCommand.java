package dev.tickler.cli.client;

import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.output.TextTable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "reminders", description = "List reminders by due time: what goes out, when and to whom.")
public final class RemindersCommand implements Runnable {
    @Mixin
    private TenantOption tenant = new TenantOption();

    @Option(names = "--contract", paramLabel = "ID", description = "Only this contract.")
    private @Nullable String contract;

    @Option(
            names = "--from",
            paramLabel = "TIME",
            description =
                    "The earliest due time, such as 2027-06-30T09:00:00Z. A date means the start of that day in UTC.")
    private @Nullable String from;

    @Option(
            names = "--to",
            paramLabel = "TIME",
            description = "The latest due time. A date means the end of that day in UTC.")
    private @Nullable String to;

    @Option(
            names = "--state",
            paramLabel = "STATE",
            description =
                    "scheduled, sending, unknown, accepted, delivered, bounced, skipped or dead-lettered. Separate several with commas.")
    private @Nullable String state;

    @Option(
            names = "--reason",
            paramLabel = "REASON",
            description = "Why it waits, was skipped or is a dead letter, such as paused.")
    private @Nullable String reason;

    @Option(names = "--channel", paramLabel = "CHANNEL", description = "email or sms.")
    private @Nullable String channel;

    @Option(names = "--overdue", description = "Only those that `status` counts as overdue.")
    private boolean overdue;

    @Mixin
    private ExportableListPrinter printer = new ExportableListPrinter();

    @Override
    public void run() {
        TextTable table = new TextTable()
                .column("DUE", reminder -> TextTable.time(reminder, "dueAt"))
                .column("TENANT", "tenantId")
                .column("CONTRACT", "contractId")
                .column("STEP", "step")
                .column("CHANNEL", "channel")
                .column("TO", "to")
                .column("STATE", ContractPrinter::state)
                .column("CUSTOMER", "customer");
        ApiRequest request = tenant.addTo(ApiRequest.to("/v1/reminders"))
                .with("contract", contract)
                .with("from", from)
                .with("to", to)
                .with("state", state)
                .with("reason", reason)
                .with("channel", channel)
                .with("overdue", overdue);
        printer.print(request, "reminder", table, reminders -> Stream.empty());
    }
}
