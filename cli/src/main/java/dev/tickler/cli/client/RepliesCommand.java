package dev.tickler.cli.client;

import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.output.OutputOptions;
import dev.tickler.cli.output.TextTable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "replies", description = "Read the texts that people have sent back.")
public final class RepliesCommand {
    @Command(description = "List them, newest first. Those with the effect `none` are for a person to act on.")
    void list(@Mixin TenantOption tenant, @Mixin ListPrinter printer) {
        TextTable table = new TextTable()
                .column("ID", "id")
                .column("RECEIVED", reply -> TextTable.time(reply, "receivedAt"))
                .column("FROM", "phone")
                .column("EFFECT", "effect")
                .column("TEXT", "text");
        printer.print(tenant.addTo(ApiRequest.to("/v1/replies")), table, "No replies were found.");
    }

    @Command(description = "Erase the phone number and the text of a reply. An opt-out stays in force.")
    void erase(
            @Parameters(paramLabel = "ID", description = "The reply's id, from `replies list`.") String id,
            @Mixin OutputOptions output) {
        output.print(ApiRequest.to("/v1/replies/%s", id).delete(), response -> "The reply is erased.");
    }
}
