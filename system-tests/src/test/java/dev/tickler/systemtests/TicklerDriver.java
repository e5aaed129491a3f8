package dev.tickler.systemtests;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Simulator;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.awaitility.core.ConditionFactory;
import tools.jackson.databind.JsonNode;

/** Uses a running Tickler through its API, and watches the simulator's inbox. */
public class TicklerDriver {
    private static final AtomicInteger CUSTOMER_COUNT = new AtomicInteger();

    public final ApiClient api;
    public final Simulator simulator;

    public TicklerDriver(ApiClient api, Simulator simulator) {
        this.api = api;
        this.simulator = simulator;
    }

    /** The timeout is long enough for a busy machine. It costs time only when a test fails. */
    public static ConditionFactory eventually() {
        return await().atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .pollInSameThread();
    }

    public static void passInstant(Instant instant) {
        eventually().until(() -> Instant.now().isAfter(instant));
    }

    /** A contract id and addresses that no other test has. */
    public record Customer(String contractId, String email, String phone) {
        public static Customer next() {
            int n = CUSTOMER_COUNT.incrementAndGet();
            return new Customer(
                    "T-" + n, "customer" + n + "@example.com", "+1%03d55501%02d".formatted(203 + n / 100, n % 100));
        }

        public SampleEvent byEmail(Instant... at) {
            return SampleEvent.upsert(contractId).to(email).remindAt(at);
        }

        public SampleEvent byBoth(Instant... at) {
            return SampleEvent.upsert(contractId).to(email, phone).remindAt(at);
        }
    }

    /** Returns the event's status. */
    public String post(SampleEvent event) {
        return api.post("/v1/events", event.json()).path("status").asString();
    }

    public JsonNode contract(String contractId) {
        return api.get("/v1/tenants/" + SampleEvent.TENANT + "/contracts/" + ApiClient.encode(contractId));
    }

    /** Describes each reminder, such as "email skipped cancelled", in order of due time. */
    public List<String> states(Customer customer) {
        return contract(customer.contractId())
                .path("reminders")
                .valueStream()
                .map(reminder -> Stream.of("channel", "state", "reason")
                        .filter(reminder::has)
                        .map(name -> reminder.path(name).asString())
                        .collect(joining(" ")))
                .toList();
    }

    public void awaitStates(Customer customer, String... expected) {
        eventually().untilAsserted(() -> assertThat(states(customer)).containsExactlyInAnyOrder(expected));
    }

    public List<JsonNode> deadLetters(Customer customer) {
        return api.get("/v1/dead-letters?limit=1000")
                .path("items")
                .valueStream()
                .filter(item -> item.path("contractId").asString().equals(customer.contractId()))
                .toList();
    }

    public JsonNode awaitDeadLetter(Customer customer) {
        return eventually()
                .until(() -> deadLetters(customer), found -> !found.isEmpty())
                .getFirst();
    }

    /** The messages that reached the address. */
    public List<Call> received(String address) {
        return simulator.callsTo(address).stream().filter(Call::accepted).toList();
    }

    public Call awaitMessage(String address) {
        return eventually()
                .until(() -> received(address), calls -> !calls.isEmpty())
                .getFirst();
    }
}
