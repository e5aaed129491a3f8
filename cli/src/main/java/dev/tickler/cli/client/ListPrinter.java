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
    private static final int LARGEST_PAGE = 1000;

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

    void print(ApiRequest route, TextTable table, String ifEmpty) {
        print(route, list -> table.of(list.path("items"), ifEmpty));
    }

    /** The function gets the pages joined into one, with the {@code total} if the list has one. */
    void print(ApiRequest route, Function<JsonNode, String> inWords) {
        int most = limit == 0 ? Integer.MAX_VALUE : limit;
        ObjectNode all = ApiClient.JSON.createObjectNode();
        ArrayNode items = all.putArray("items");
        String next = null;
        do {
            JsonNode page = route.with("limit", Math.min(most - items.size(), LARGEST_PAGE))
                    .with("cursor", next)
                    .get();
            page.path("items").forEach(items::add);
            page.optional("total").ifPresent(total -> all.set("total", total));
            next = page.path("next").stringValue(null);
        } while (next != null && items.size() < most);
        output.print(all.put("next", next), inWords);
        if (next != null) {
            System.err.println("There are more. Raise --limit, or give --limit 0 for all.");
        }
    }
}
