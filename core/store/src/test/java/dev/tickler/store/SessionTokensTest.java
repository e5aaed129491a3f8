package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class SessionTokensTest extends DatabaseTestBase {
    private static final Duration LIFE = Duration.ofMinutes(15);

    @Test
    void aPassHoldsUntilItIsTakenOrExpires() {
        SessionTokens passes = store.sessionTokens();
        passes.add("taken", "on-call", now, LIFE);
        passes.add("left", "on-call", now, LIFE);

        assertThat(passes.take("taken", now)).contains("on-call");
        assertThat(passes.take("taken", now)).isEmpty();
        assertThat(passes.find("left", now.plus(LIFE).minusMillis(1))).contains("on-call");
        assertThat(passes.find("left", now.plus(LIFE))).isEmpty();
        assertThat(passes.take("left", now.plus(LIFE))).isEmpty();
    }
}
