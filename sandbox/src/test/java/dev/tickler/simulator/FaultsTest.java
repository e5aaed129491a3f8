package dev.tickler.simulator;

import static dev.tickler.simulator.VendorClients.ANA;
import static dev.tickler.simulator.VendorClients.BEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.twilio.exception.ApiException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class FaultsTest extends SimulatorFixture {
    @Test
    void recordsACallWhoseReplyIsDropped() throws Exception {
        simulator.script(Fault.dropReply().times(1));
        simulator.script(Fault.dropReply().afterAccepting());

        assertThatThrownBy(() -> clients.email(ANA)).isInstanceOf(IOException.class);
        assertThatThrownBy(() -> clients.email(BEN)).isInstanceOf(IOException.class);

        assertThat(simulator.calls())
                .extracting(Call::status, Call::accepted)
                .containsExactly(tuple(0, false), tuple(0, true));
        assertThat(clients.logged(""))
                .extracting(row -> row.get("to_email").asString())
                .containsExactly(BEN);
    }

    @Test
    void takesAMessageInSpiteOfAnError() {
        simulator.script(Fault.status(500).afterAccepting());

        assertThatThrownBy(() -> clients.text("Hello"))
                .isInstanceOfSatisfying(
                        ApiException.class, e -> assertThat(e.getCode()).isEqualTo(20500));
        assertThat(simulator.calls()).extracting(Call::status, Call::accepted).containsExactly(tuple(500, true));
    }

    @Test
    void recordsADelayedCallAtOnceAndDropsItOnClose() {
        simulator.script(Fault.delay(Duration.ofHours(1)));

        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            Future<?> reply = threads.submit(() -> clients.email(ANA));
            try {
                await().untilAsserted(() ->
                        assertThat(simulator.calls()).extracting(Call::accepted).containsExactly(true));
                assertThat(reply).isNotDone();
            } finally {
                simulator.close();
            }
            assertThatThrownBy(reply::get).hasCauseInstanceOf(IOException.class);
        }
    }

    @Test
    void addsAFaultsDelayToTheLatency() throws Exception {
        simulator.configure(Behaviour.DEFAULT.withLatency(Duration.ofMillis(60)));
        simulator.script(Fault.status(503).delayedBy(Duration.ofMillis(60)));

        clients.email(ANA);

        assertThat(Instant.now())
                .isAfterOrEqualTo(simulator.calls().getFirst().at().plusMillis(120));
    }

    @Test
    void theFirstMatchingFaultWinsUntilItIsSpentOrCleared() throws Exception {
        simulator.script(Fault.status(400).on(VendorName.TWILIO));
        simulator.script(Fault.status(429).to(ANA).times(2));
        simulator.script(Fault.status(503));

        for (String to : List.of(ANA, BEN, ANA, ANA)) {
            clients.email(to);
        }
        simulator.clearFaults();
        clients.email(ANA);

        assertThat(simulator.calls()).extracting(Call::status).containsExactly(429, 503, 429, 503, 202);
    }

    @Test
    void givesEachVendorsWaitHint() throws Exception {
        simulator.script(Fault.status(429).code(21611).retryAfter(Duration.ofMillis(1500)));
        Instant before = Instant.now();

        long reset = Long.parseLong(VendorClients.header(clients.email(ANA), "X-RateLimit-Reset"));
        var twilio = clients.twilio("POST", "", "To=%2B12025550143&From=Acme&Body=a");

        assertThat(Instant.ofEpochSecond(reset))
                .isBetween(before.plusMillis(1500), Instant.now().plusMillis(2500));
        assertThat(twilio.headers().firstValue("Retry-After")).hasValue("2");
        assertThat(VendorClients.json(twilio.body()).get("code").asInt()).isEqualTo(21611);
    }

    @Test
    void theSameSeedFailsTheSameSends() throws Exception {
        simulator.script(Fault.status(500).withProbability(0.5));

        assertThat(statusesWithSeed(7))
                .contains(202, 500)
                .isEqualTo(statusesWithSeed(7))
                .isNotEqualTo(statusesWithSeed(8));
    }

    @Test
    void aFaultOnTheLogsDoesNotAffectSends() throws Exception {
        simulator.script(Fault.status(429).onLogs().times(2));

        assertThat(clients.email(ANA).getStatusCode()).isEqualTo(202);
        assertThat(clients.searchLogs("").getStatusCode()).isEqualTo(429);
        assertThat(clients.twilio("GET", "", "").statusCode()).isEqualTo(429);
        assertThat(clients.logged("")).hasSize(1);
    }

    @Test
    void countsExactlyWhenSendsRace() {
        simulator.script(Fault.status(429).times(20));

        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < 50; i++) {
                var unused = threads.submit(() -> clients.twilio("POST", "", "To=%2B12025550143&From=Acme&Body=a"));
            }
        }

        assertThat(simulator.calls())
                .hasSize(50)
                .isSortedAccordingTo(Comparator.comparing(Call::at))
                .filteredOn(Call::accepted)
                .hasSize(30);
    }

    private List<Integer> statusesWithSeed(long seed) throws IOException {
        simulator.configure(Behaviour.DEFAULT.withSeed(seed));
        var statuses = new ArrayList<Integer>();
        for (int i = 0; i < 12; i++) {
            statuses.add(clients.email(ANA).getStatusCode());
        }
        return statuses;
    }
}
