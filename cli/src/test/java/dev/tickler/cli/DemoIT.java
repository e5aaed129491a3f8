package dev.tickler.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoIT {
    @Test
    void tellsItsStoryAndExits(@TempDir Path folder) throws IOException {
        try (Launched demo =
                new Launched(folder, Map.of("SENDGRID_API_KEY", "a-key-that-the-demo-must-ignore"), "demo")) {
            assertThat(demo.exitCode()).as(demo::err).isZero();
            assertThat(demo.out())
                    .contains(
                            "duplicate", "skipped (cancelled)", "429, 429, 202", "retries-exhausted", "The story held");
        }
    }
}
