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
    void list(@Mixin TenantOption tenant, @Mixin ListPrinter listing) {
        TextTable table = new TextTable()
                .column("ID", "id")
                .column("RECEIVED", reply -> TextTable.time(reply, "receivedAt"))
                .column("FROM", "phone")
                .column("EFFECT", "effect")
                .column("TEXT", "text");
        listing.print(tenant.narrow(ApiRequest.to("/v1/replies")), table, "No replies were found.");
    }

    @Command(description = "Erase the number and the words of a reply. An opt-out goes on holding.")
    void erase(
            @Parameters(paramLabel = "ID", description = "From `replies list`.") String id,
            @Mixin OutputOptions output) {
        output.print(ApiRequest.to("/v1/replies/%s", id).delete(), nothing -> "The reply is erased.");
    }
}
