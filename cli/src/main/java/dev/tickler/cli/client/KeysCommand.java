package dev.tickler.cli.client;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.output.OutputOptions;
import dev.tickler.cli.output.TextTable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "keys", description = "Create, list and revoke API keys. Needs the admin key.")
public final class KeysCommand {
    @Command(description = "Create a key, and print it. It is never shown again.")
    void create(
            @Parameters(paramLabel = "NAME", description = "Lower-case letters, digits and hyphens, such as on-call.")
                    String name,
            @Option(names = "--role", paramLabel = "ROLE", required = true, description = "ingest, read or operate.")
                    String role,
            @Option(names = "--tenant", paramLabel = "TENANT", description = "Limit it to this tenant.") @Nullable
                    String tenant,
            @Mixin OutputOptions output) {
        JsonNode body = ApiClient.JSON
                .createObjectNode()
                .put("name", name)
                .put("role", role)
                .put("tenantId", tenant);
        output.print(ApiClient.withClient(api -> api.post("/v1/keys", body)), issued -> TextTable.text(issued, "key"));
        System.err.println("Keep this key now. Tickler stores only its hash, and cannot show it again.");
    }

    @Command(description = "List the keys, the revoked ones too.")
    void list(@Mixin OutputOptions output) {
        TextTable table = new TextTable()
                .column("NAME", "name")
                .column("ROLE", "role")
                .column("TENANT", "tenantId")
                .column("CREATED", key -> TextTable.time(key, "createdAt"))
                .column("REVOKED", key -> TextTable.time(key, "revokedAt"));
        output.print(
                ApiRequest.to("/v1/keys").get(),
                keys -> table.of(keys.path("items"), "There are no named keys. Make one with `tickler keys create`."));
    }

    @Command(description = "Revoke a key. It stops working at once.")
    void revoke(
            @Parameters(paramLabel = "NAME", description = "The key's name.") String name,
            @Mixin OutputOptions output) {
        output.print(ApiRequest.to("/v1/keys/%s", name).delete(), key -> "The key " + name + " is revoked.");
    }
}
