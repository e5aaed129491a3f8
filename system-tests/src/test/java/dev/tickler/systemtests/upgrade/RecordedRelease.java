package dev.tickler.systemtests.upgrade;

import dev.tickler.domain.EnumCodes;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What one release left in Temporal and in each kind of database, as {@link ReleaseRecorder} recorded it. */
record RecordedRelease(Path folder) {
    private static final Path ALL = Path.of("src/test/releases");

    /**
     * What clients knew when the database was dumped.
     *
     * @param answers the API's responses, by route
     * @param events every event that was posted
     * @param key an API key that was issued
     * @param link the path of an acknowledge link in an email that was sent
     */
    record ClientState(Map<String, JsonNode> answers, List<JsonNode> events, String key, String link) {}

    static RecordedRelease named(String version) {
        return new RecordedRelease(ALL.resolve(version));
    }

    static Stream<RecordedRelease> all() {
        return filesIn(ALL).map(RecordedRelease::new);
    }

    Path history(String name) {
        return Path.of("../workflows").resolve(folder).resolve(name + ".json");
    }

    Path dump(DatabaseEngine engine) {
        return folder.resolve(EnumCodes.of(engine) + ".sql");
    }

    Path clientState(DatabaseEngine engine) {
        return folder.resolve(EnumCodes.of(engine) + ".json");
    }

    private static Stream<Path> filesIn(Path folder) {
        return Stream.of(folder.toFile().listFiles()).map(File::toPath).sorted();
    }
}
