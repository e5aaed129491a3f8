package dev.tickler.store;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class OutboxTest extends DatabaseTestBase {
    @Test
    void wakesNoWorkflowForAnEditThatMovesNothing() {
        admit(sample.upserted(now));
        assertThat(outboxMessages()).hasSize(1);

        admit(sample.costing("5", "USD").upserted(now));

        assertThat(outboxMessages()).isEmpty();
    }

    @Test
    void leasesTheMostUrgentMessageFirstAndAgainIfItIsNotRemoved() {
        admit(
                contract("later").renewing("2027-12-01").upserted(now),
                contract("sooner").upserted(now));
        Supplier<String> next = () -> store.outbox()
                .lease(DUE.plus(Duration.ofDays(999)), 1, Duration.ofSeconds(20))
                .getFirst()
                .outboxMessage()
                .contract()
                .contractId();

        assertThat(List.of(next.get(), next.get())).containsExactly("sooner", "later");
        now = now.plusSeconds(20);
        assertThat(next.get()).isEqualTo("sooner");
    }
}
