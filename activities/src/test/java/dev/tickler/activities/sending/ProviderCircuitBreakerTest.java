package dev.tickler.activities.sending;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Outcome;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProviderCircuitBreakerTest {
    private static final Outcome REFUSED_CONNECTION =
            new Outcome.NotSent("no-connection", "Could not connect", Duration.ZERO);
    private static final Outcome ACCEPTED = new Outcome.Accepted("http-202", "HTTP 202", null);

    private final ProviderCircuitBreaker circuit = new ProviderCircuitBreaker(Channel.EMAIL);

    @Test
    void opensAtOnceOnBadCredentialsAndClosesAfterOneGoodCall() {
        circuit.record(new Outcome.ProviderTrouble("http-401", "HTTP 401", Duration.ZERO), true);
        assertThat(circuit.isOpen()).isTrue();

        await().atMost(Duration.ofMinutes(1)).until(circuit::permitsCall);
        assertThat(circuit.permitsCall()).as("a second probe").isFalse();
        circuit.record(ACCEPTED, true);

        assertThat(circuit.isOpen()).isFalse();
    }

    @Test
    void opensWhenMostCallsFailAndThenExcusesFailures() {
        List<Outcome> judged = Stream.generate(() -> circuit.record(REFUSED_CONNECTION, true))
                .limit(11)
                .toList();

        assertThat(judged.getFirst()).isEqualTo(REFUSED_CONNECTION);
        assertThat(judged.getLast()).isInstanceOf(Outcome.ProviderTrouble.class);
    }

    @Test
    void neverExcusesAnUnknownOutcome() {
        Outcome unknown = new Outcome.Unknown("http-503", "HTTP 503");

        assertThat(Stream.generate(() -> circuit.record(unknown, true)).limit(20))
                .containsOnly(unknown);
        assertThat(circuit.isOpen()).isTrue();
    }

    @Test
    void staysClosedForRetriesRefusalsAndAMinorityOfFailures() {
        for (int i = 0; i < 100; i++) {
            circuit.record(REFUSED_CONNECTION, false);
            circuit.record(new Outcome.Refused("http-400", "HTTP 400"), true);
            circuit.record(i % 2 == 0 ? REFUSED_CONNECTION : ACCEPTED, true);
            assertThat(circuit.isOpen()).isFalse();
        }
    }
}
