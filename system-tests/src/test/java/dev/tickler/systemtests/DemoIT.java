package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoIT {
    @Test
    void runsFromTheReleaseArchiveAndExits(@TempDir Path folder) throws IOException {
        try (TicklerProcess demo = new TicklerProcess(
                unpack(folder), folder, Map.of("SENDGRID_API_KEY", "a-key-that-the-demo-must-ignore"), "demo")) {
            assertThat(demo.exitCode()).as(demo::err).isZero();
            assertThat(demo.out())
                    .contains(
                            "duplicate",
                            "skipped (cancelled)",
                            "429, 429, 202",
                            "retries-exhausted",
                            "Every check passed");
        }
    }

    /** Returns a link to bin/tickler, as a user would put on the PATH. */
    private static Path unpack(Path folder) throws IOException {
        Path home = Files.createDirectory(folder.resolve("my programs"));
        TicklerProcess build =
                new TicklerProcess(Path.of("../package").toAbsolutePath(), folder, Map.of(), folder.toString());
        assertThat(build.exitCode()).as(build::err).isZero();
        TicklerProcess tar = new TicklerProcess(
                Path.of("tar"), home, Map.of(), "-xzf", build.out().strip(), "--strip-components=1");
        assertThat(tar.exitCode()).as(tar::err).isZero();
        return Files.createSymbolicLink(folder.resolve("tickler"), home.resolve("bin/tickler"));
    }
}
