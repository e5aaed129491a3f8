package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PassesTest {
    private static final Instant NOW = Instant.parse("2027-03-01T12:00:00Z");
    private static final Duration LIFE = Duration.ofMinutes(15);

    @ParameterizedTest
    @ValueSource(strings = {"sqlite", "postgresql"})
    void aPassHoldsUntilItIsTakenOrExpires(String kind, @TempDir Path folder) {
        try (Store store = new Store(Database.open(Databases.fresh(kind, folder)), () -> NOW)) {
            Passes passes = store.passes();
            passes.add("taken", "on-call", NOW, LIFE);
            passes.add("left", "on-call", NOW, LIFE);

            assertThat(passes.take("taken", NOW)).contains("on-call");
            assertThat(passes.take("taken", NOW)).isEmpty();
            assertThat(passes.find("left", NOW.plus(LIFE).minusMillis(1))).contains("on-call");
            assertThat(passes.find("left", NOW.plus(LIFE))).isEmpty();
            assertThat(passes.take("left", NOW.plus(LIFE))).isEmpty();
        }
    }
}
