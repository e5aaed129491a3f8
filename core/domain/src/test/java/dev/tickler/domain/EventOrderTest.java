package dev.tickler.domain;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.contract.Contract;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class EventOrderTest {
    private static final Instant NOW = SampleContract.at("2027-03-01T12:00Z");
    private static final Instant AHEAD = NOW.plus(Duration.ofHours(5));
    private static final Instant SOON = NOW.plusSeconds(10);

    @Test
    void letsACancelWinOverAnEventThatWasStampedInTheFuture() {
        Contract contract = Contract.from(contract().upserted(AHEAD), NOW);

        assertThat(contract.isNewerThan(contract().cancelled(NOW), SOON)).isFalse();
    }

    @Test
    void stillRefusesAnEventFromWellBeforeOneThatWasStampedInTheFuture() {
        Contract contract = Contract.from(contract().upserted(AHEAD), NOW);

        assertThat(contract.isNewerThan(contract().upserted(NOW.minusSeconds(600)), SOON))
                .isTrue();
    }

    @Test
    void keepsTheOrderOfEventsFromOneClockThatIsAhead() {
        Contract contract = Contract.from(contract().cancelled(AHEAD), NOW);

        assertThat(contract.isNewerThan(contract().upserted(AHEAD.minusSeconds(1)), SOON))
                .isTrue();
        assertThat(contract.isNewerThan(contract().upserted(AHEAD.plusSeconds(1)), SOON))
                .isFalse();
    }
}
