package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class SessionTokensTest extends DatabaseTestBase {
    private static final Duration LIFE = Duration.ofMinutes(15);

    @Test
    void aTokenIsValidUntilItIsTakenOrExpires() {
        SessionTokens tokens = store.sessionTokens();
        tokens.add("taken", "on-call", now, LIFE);
        tokens.add("left", "on-call", now, LIFE);

        assertThat(tokens.take("taken", now)).contains("on-call");
        assertThat(tokens.take("taken", now)).isEmpty();
        assertThat(tokens.find("left", now.plus(LIFE).minusMillis(1))).contains("on-call");
        assertThat(tokens.find("left", now.plus(LIFE))).isEmpty();
        assertThat(tokens.take("left", now.plus(LIFE))).isEmpty();
    }
}
