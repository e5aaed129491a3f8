package dev.tickler.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class TextTableTest {
    private final TextTable table = new TextTable().column("NAME", "name").column("ID", "id");

    @Test
    void alignsWideAndAccentedText() {
        assertThat(table.of(items("株式会社", "Mu\u0308ller"), "none"))
                .isEqualTo("NAME      ID\n株式会社  1\nMu\u0308ller    1");
    }

    @Test
    void escapesControlCharacters() {
        assertThat(table.of(items("a\033[2J\r\n\u009b\u202eb"), "none")
                        .lines()
                        .toList()
                        .getLast())
                .isEqualTo("a\\u001b[2J\\u000d\\u000a\\u009b\\u202eb  1");
    }

    private static JsonNode items(String... names) {
        return ApiClient.JSON.valueToTree(
                Stream.of(names).map(name -> Map.of("name", name, "id", 1)).toList());
    }
}
