package dev.tickler.cli.client;

import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.output.TextTable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "audit", description = "Show who did what, newest first.")
public final class AuditCommand implements Runnable {
    @Mixin
    private TenantOption tenant = new TenantOption();

    @Option(names = "--contract", paramLabel = "ID", description = "Only this contract.")
    private @Nullable String contract;

    @Option(
            names = "--actor",
            paramLabel = "NAME",
            description = "Only this key, or `temporal` for signals that named none.")
    private @Nullable String actor;

    @Option(
            names = "--action",
            paramLabel = "ACTION",
            description = "Only this action, such as redrive, bulk-discard, pause or erase.")
    private @Nullable String action;

    @Mixin
    private ListPrinter printer = new ListPrinter();

    static TextTable auditTable() {
        return new TextTable()
                .column("WHEN", entry -> TextTable.time(entry, "at"))
                .column("WHO", "actor")
                .column("DID", "action");
    }

    @Override
    public void run() {
        printer.print(
                tenant.addTo(ApiRequest.to("/v1/audit"))
                        .with("contract", contract)
                        .with("actor", actor)
                        .with("action", action),
                auditTable()
                        .column("TENANT", "tenantId")
                        .column("WHAT", entry -> TextTable.joined(entry, "contractId", "deadLetterId", "detail")),
                "No entries were found.");
    }
}
