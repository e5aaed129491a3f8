package dev.tickler.activities.sending;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.activities.sending.ProviderCircuitBreaker.Permission;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProviderCircuitBreakerTest {
    private static final Outcome REFUSED_CONNECTION =
            new Outcome.NotSent("no-connection", "Could not connect", Duration.ZERO);
    private static final Outcome ACCEPTED = new Outcome.Accepted("http-202", "HTTP 202", null);

    private static final Outcome WRONG_KEY = new Outcome.ProviderTrouble("http-401", "HTTP 401", Duration.ZERO);

    private Instant now = Instant.EPOCH;
    private final ProviderCircuitBreaker circuit = new ProviderCircuitBreaker(Channel.EMAIL, () -> now);

    @Test
    void opensAtOnceOnBadCredentialsAndClosesAfterOneGoodCall() {
        circuit.record(Permission.NORMAL, WRONG_KEY, true);
        assertThat(circuit.acquire()).isEqualTo(Permission.NONE);

        now = now.plusSeconds(1);
        assertThat(circuit.acquire()).isEqualTo(Permission.PROBE);
        assertThat(circuit.acquire()).as("a second probe").isEqualTo(Permission.NONE);
        circuit.record(Permission.PROBE, ACCEPTED, true);

        assertThat(circuit.acquire()).isEqualTo(Permission.NORMAL);
    }

    @Test
    void opensWhenRemindersThatComeSecondsApartAllFail() {
        for (int reminder = 0; reminder < 3; reminder++) {
            assertThat(circuit.isOpen()).isFalse();
            circuit.record(Permission.NORMAL, REFUSED_CONNECTION, true);
            now = now.plusSeconds(4);
        }

        assertThat(circuit.isOpen()).isTrue();
    }

    @Test
    void probesLessOftenTheLongerAnOutageLasts() {
        assertThat(probesInAnHour(WRONG_KEY)).isBetween(300, 450);
    }

    @Test
    void probesRarelyIfEachProbeLeavesAnUnknownOutcome() {
        assertThat(probesInAnHour(new Outcome.Unknown("http-503", "HTTP 503"))).isBetween(110, 130);
    }

    @Test
    void waitsAsLongAsTheProviderAsks() {
        assertThat(probesInAnHour(new Outcome.NotSent("http-429", "HTTP 429", Duration.ofMinutes(10))))
                .isEqualTo(6);
    }

    private int probesInAnHour(Outcome answer) {
        circuit.record(Permission.NORMAL, WRONG_KEY, true);
        int probes = 0;
        for (; now.isBefore(Instant.EPOCH.plus(Duration.ofHours(1))); now = now.plusMillis(50)) {
            if (circuit.acquire() == Permission.PROBE) {
                circuit.record(Permission.PROBE, answer, true);
                probes++;
            }
        }
        return probes;
    }

    @Test
    void opensWhenMostCallsFailAndThenExcusesFailures() {
        List<Outcome> judged = Stream.generate(() -> circuit.record(Permission.NORMAL, REFUSED_CONNECTION, true))
                .limit(11)
                .toList();

        assertThat(judged.getFirst()).isEqualTo(REFUSED_CONNECTION);
        assertThat(judged.getLast()).isInstanceOf(Outcome.ProviderTrouble.class);
    }

    @Test
    void neverExcusesAnUnknownOutcome() {
        Outcome unknown = new Outcome.Unknown("http-503", "HTTP 503");

        assertThat(Stream.generate(() -> circuit.record(Permission.NORMAL, unknown, true))
                        .limit(20))
                .containsOnly(unknown);
        assertThat(circuit.isOpen()).isTrue();
    }

    @Test
    void staysClosedForRetriesRefusalsAndAMinorityOfFailures() {
        for (int i = 0; i < 100; i++) {
            circuit.record(Permission.NORMAL, REFUSED_CONNECTION, false);
            circuit.record(Permission.NORMAL, new Outcome.Refused("http-400", "HTTP 400"), true);
            circuit.record(Permission.NORMAL, i % 2 == 0 ? REFUSED_CONNECTION : ACCEPTED, true);
            assertThat(circuit.isOpen()).isFalse();
        }
    }
}
