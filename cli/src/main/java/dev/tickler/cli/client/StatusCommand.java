package dev.tickler.cli.client;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.JsonNode;

@Command(name = "status", description = "Show how things stand: what is overdue, dead-lettered, failing or paused.")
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
                .column("Queued decisions", "queuedDecisions")
                .column("Email provider", counts -> provider(counts, "email"))
                .column("SMS provider", counts -> provider(counts, "sms"));
        output.print(
                tenant.narrow(Route.to("/v1/overview")).get(),
                counts -> table.ofOne(counts) + "\n\n" + PauseScope.inWords(counts.path("paused")));
    }

    private static String backlog(JsonNode backlog) {
        String oldest = Table.time(backlog, "oldest");
        return Table.text(backlog, "count") + (oldest.isEmpty() ? "" : ", the oldest since " + oldest);
    }

    private static String provider(JsonNode counts, String channel) {
        return counts.path("providers")
                .valueStream()
                .filter(status -> Table.text(status, "channel").equals(channel))
                .map(status -> {
                    String answer = Table.text(status, "lastAnswer");
                    return "%s since %s, last called at %s%s"
                            .formatted(
                                    Table.text(status, "state"),
                                    Table.time(status, "since"),
                                    Table.time(status, "lastCallAt"),
                                    answer.isEmpty() ? "" : ": " + answer);
                })
                .findFirst()
                .orElse("not called yet");
    }
}
