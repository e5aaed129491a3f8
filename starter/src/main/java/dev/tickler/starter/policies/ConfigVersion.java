package dev.tickler.starter.policies;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tickler.domain.Hashes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/** Identifies one version of the configuration file, by the hash of its content and the time when it was saved. */
record ConfigVersion(String hash, Instant savedAt) {
    static ConfigVersion of(Path file) {
        try {
            // ISO 8859-1 can decode any bytes, so the file's own encoding does not matter.
            return new ConfigVersion(
                    Hashes.of(Files.readString(file, ISO_8859_1)),
                    Files.getLastModifiedTime(file).toInstant());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
