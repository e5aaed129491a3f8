package dev.tickler.activities.sending;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SendPermitsTest {
    private final Instant now = Instant.now();
    private final Instant never = now.plus(Duration.ofHours(1));
    private final List<String> order = new CopyOnWriteArrayList<>();

    @AutoClose
    private final SendPermits permits = new SendPermits("test", 1, null, InstantSource.system());

    @Test
    void grantsNoPermitBeforeTheDueTime() {
        Instant due = Instant.now().plusMillis(100);

        assertThat(permits.acquire("acme", due, never)).isTrue();
        assertThat(Instant.now()).isAfterOrEqualTo(due);
    }

    @Test
    void letsTenantsTakeTurnsAndEachTenantsEarliestGoFirst() {
        permits.acquire("acme", now, never);
        Stream.of(5, 7, 6).forEach(secondsLate -> request("acme", secondsLate));
        request("globex", 1);
        assertThat(order).isEmpty();

        permits.release(true);

        await().untilAsserted(() -> assertThat(order).containsExactly("acme 7", "globex 1", "acme 6", "acme 5"));
    }

    @Test
    void losesNoPermitToASendThatTimedOut() {
        permits.acquire("acme", now, never);
        assertThat(permits.acquire("acme", now, now)).isFalse();

        permits.release(true);

        assertThat(permits.acquire("acme", now, never)).isTrue();
    }

    @Test
    void refusesEveryRequestWhenItCloses() {
        permits.acquire("acme", now, never);
        request("acme", 0);

        permits.close();

        await().untilAsserted(() -> assertThat(order).containsExactly("refused"));
        assertThat(permits.acquire("acme", now, never)).isFalse();
    }

    /** Returns once the request is waiting. */
    private void request(String tenantId, int secondsLate) {
        Thread thread = Thread.startVirtualThread(() -> {
            order.add(
                    permits.acquire(tenantId, now.minusSeconds(secondsLate), never)
                            ? tenantId + " " + secondsLate
                            : "refused");
            permits.release(true);
        });
        await().until(() -> LockSupport.getBlocker(thread) instanceof ForkJoinPool.ManagedBlocker);
    }
}
