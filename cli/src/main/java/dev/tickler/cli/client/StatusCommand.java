package dev.tickler.cli.client;

import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.output.OutputOptions;
import dev.tickler.cli.output.TextTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.JsonNode;

@Command(name = "status", description = "Show what is uncovered, missed, overdue, dead-lettered, failing or paused.")
public final class StatusCommand implements Runnable {
    @Mixin
    private TenantOption tenant = new TenantOption();

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Override
    public void run() {
        TextTable table = new TextTable()
                .column("Uncovered renewals", counts -> renewals(counts, "uncovered"))
                .column("Missed renewals", counts -> renewals(counts, "missed"))
                .column("Contracts", "contracts")
                .column("Overdue reminders", counts -> backlog(counts.path("overdue"), "reminders --overdue"))
                .column(
                        "Held by a pause",
                        counts -> backlog(counts.path("held"), "reminders --state scheduled --reason paused"))
                .column("Unknown outcomes", counts -> backlog(counts.path("unknown"), "reminders --state unknown"))
                .column("Dead letters", counts -> backlog(counts.path("deadLetters"), "dead-letters list"))
                .column(
                        "  with unknown outcomes",
                        counts -> backlog(
                                counts.path("unknownDeadLetters"), "dead-letters list --reason outcome-unknown"))
                .column("Queued decisions", "queuedDecisions")
                .column("Email provider", counts -> provider(counts, "email"))
                .column("SMS provider", counts -> provider(counts, "sms"));
        output.print(
                tenant.addTo(ApiRequest.to("/v1/overview")).get(),
                counts -> table.ofOne(counts) + "\n\n" + PauseOptions.asText(counts.path("paused")));
    }

    private String renewals(JsonNode counts, String coverage) {
        String deadline = TextTable.text(counts.path(coverage), "earliestDeadline");
        return count(
                counts.path(coverage),
                "the earliest deadline " + deadline,
                "renewals --coverage " + coverage + " --from " + deadline);
    }

    private String backlog(JsonNode backlog, String command) {
        return count(backlog, "the oldest since " + TextTable.time(backlog, "oldest"), command);
    }

    /** Unless it is zero, a count is followed by the command that lists what it counted. */
    private String count(JsonNode counted, String detail, String command) {
        long count = counted.path("count").asLong();
        return count == 0 ? "0" : "%d, %s (tickler %s%s)".formatted(count, detail, command, tenant.asArguments());
    }

    private static String provider(JsonNode counts, String channel) {
        return counts.path("providers")
                .valueStream()
                .filter(status -> TextTable.text(status, "channel").equals(channel))
                .map(status -> {
                    String answer = TextTable.text(status, "lastAnswer");
                    return "%s since %s, last called at %s%s"
                            .formatted(
                                    TextTable.text(status, "state"),
                                    TextTable.time(status, "since"),
                                    TextTable.time(status, "lastCallAt"),
                                    answer.isEmpty() ? "" : ": " + answer);
                })
                .findFirst()
                .orElse("not called yet");
    }
}
