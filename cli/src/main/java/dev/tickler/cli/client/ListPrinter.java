package dev.tickler.cli.client;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.api.ApiRequest;
import dev.tickler.cli.output.OutputOptions;
import dev.tickler.cli.output.TextTable;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Prints a list of the API, however many pages that takes. */
final class ListPrinter {
    private static final int MAX_PAGE_SIZE = 1000;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "At most this many; 0 for all. Default: ${DEFAULT-VALUE}.")
    private int limit = 100;

    @Mixin
    private OutputOptions output = new OutputOptions();

    boolean printsJson() {
        return output.isJson();
    }

    void print(ApiRequest request, TextTable table, String ifEmpty) {
        print(request, list -> table.of(list.path("items"), ifEmpty));
    }

    /** The function gets the pages joined into one, with the {@code total} if the list has one. */
    void print(ApiRequest request, Function<JsonNode, String> asText) {
        int maxItems = limit == 0 ? Integer.MAX_VALUE : limit;
        ObjectNode all = ApiClient.JSON.createObjectNode();
        ArrayNode items = all.putArray("items");
        String next = null;
        do {
            JsonNode page = request.with("limit", Math.min(maxItems - items.size(), MAX_PAGE_SIZE))
                    .with("cursor", next)
                    .get();
            page.path("items").forEach(items::add);
            page.optional("total").ifPresent(total -> all.set("total", total));
            next = page.path("next").stringValue(null);
        } while (next != null && items.size() < maxItems);
        output.print(all.put("next", next), asText);
        if (next != null) {
            System.err.println("There are more. Raise --limit, or give --limit 0 for all.");
        }
    }
}
