package dev.tickler.intake.fields;

import dev.tickler.domain.Hashes;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;

/** Parses the JSON that users send. */
public final class JsonInput {
    private static final int MAX_NESTING_DEPTH = 32;

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_NESTING_DEPTH)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(JsonNodeFeature.USE_BIG_DECIMAL_FOR_FLOATS, JsonNodeFeature.WRITE_PROPERTIES_SORTED)
            .build();

    private JsonInput() {}

    /** Throws an {@link InvalidValueException} that says where a document is broken. */
    public static JsonNode parse(byte[] bytes) {
        try {
            JsonNode document = MAPPER.readTree(bytes);
            ValueParsers.require(!document.isMissingNode(), "is empty, where JSON was expected");
            return document;
        } catch (JacksonException e) {
            throw new InvalidValueException("is not valid JSON" + describeParseError(e));
        }
    }

    /** Checks, without building it, whether a document would take too much memory. A broken one is left to the parser. */
    public static boolean hasMoreTokensThan(int limit, byte[] bytes) {
        if (bytes.length <= limit) {
            return false;
        }
        try (JsonParser parser = MAPPER.createParser(bytes)) {
            int tokens = 0;
            while (tokens <= limit && parser.nextToken() != null) {
                tokens++;
            }
            return tokens > limit;
        } catch (JacksonException e) {
            return false;
        }
    }

    /** The same for two documents that differ only in spacing and the order of their fields. */
    public static String fingerprint(JsonNode document) {
        return Hashes.of(MAPPER.writeValueAsString(document));
    }

    public static String describeParseError(JacksonException e) {
        TokenStreamLocation at = e.getLocation();
        String where =
                at == null || at.getLineNr() < 1 ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        // Cut the message at the first bracket or backquote. The rest is advice for programmers who use Jackson.
        return where + ": " + e.getOriginalMessage().replaceAll("(?s)( \\(start marker|, from `|:? \\(?[^:(]*`).*", "");
    }
}
