package dev.tickler.cli.client;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** Prints a list of the API, however many pages that takes. */
final class Listing {
    private static final int LARGEST_PAGE = 1000;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "At most this many; 0 for all. Default: ${DEFAULT-VALUE}.")
    private int limit = 100;

    @Mixin
    private Output output = new Output();

    void print(Route route, Table table, String ifEmpty) {
        int most = limit == 0 ? Integer.MAX_VALUE : limit;
        ArrayNode items = Api.JSON.createArrayNode();
        String next = null;
        do {
            JsonNode page = route.with("limit", Math.min(most - items.size(), LARGEST_PAGE))
                    .with("cursor", next)
                    .get();
            page.path("items").forEach(items::add);
            next = page.path("next").stringValue(null);
        } while (next != null && items.size() < most);
        output.print(
                Api.JSON.createObjectNode().set("items", items).put("next", next), all -> table.of(items, ifEmpty));
        if (next != null) {
            System.err.println("There are more. Raise --limit, or give --limit 0 for all.");
        }
    }
}
