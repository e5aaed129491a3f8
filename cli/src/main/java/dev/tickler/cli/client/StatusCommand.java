package dev.tickler.cli.client;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.JsonNode;

@Command(name = "status", description = "Show how things stand: what is overdue, dead-lettered or paused.")
public final class StatusCommand implements Runnable {
    @Mixin
    private TenantOption tenant = new TenantOption();

    @Mixin
    private Output output = new Output();

    @Override
    public void run() {
        Table table = new Table()
                .column("Contracts", "contracts")
                .column("Overdue reminders", counts -> backlog(counts.path("overdue")))
                .column("Unknown outcomes", counts -> backlog(counts.path("unknown")))
                .column("Dead letters", counts -> backlog(counts.path("deadLetters")))
                .column("Queued decisions", "queuedDecisions");
        output.print(
                tenant.narrow(Route.to("/v1/overview")).get(),
                counts -> table.ofOne(counts) + "\n\n" + PauseScope.inWords(counts.path("paused")));
    }

    private static String backlog(JsonNode backlog) {
        String oldest = Table.time(backlog, "oldest");
        return Table.text(backlog, "count") + (oldest.isEmpty() ? "" : ", the oldest since " + oldest);
    }
}
