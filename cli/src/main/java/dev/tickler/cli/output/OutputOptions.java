package dev.tickler.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.function.Function;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** Prints an answer of the API, for a person or for a script. */
public final class OutputOptions {
    @Option(names = "--json", description = "Print the answer as JSON.")
    private boolean json;

    public boolean isJson() {
        return json;
    }

    public void print(JsonNode answer, Function<JsonNode, String> asText) {
        String text = json ? answer.toPrettyString() : asText.apply(answer);
        // In UTF-8 whatever the locale, or a job with none would get question marks for names.
        System.out.writeBytes(text.lines()
                .map(TerminalText::safe)
                .collect(joining("\n", "", "\n"))
                .getBytes(UTF_8));
    }
}
