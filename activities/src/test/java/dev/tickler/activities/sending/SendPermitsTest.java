package dev.tickler.activities.sending;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SendPermitsTest {
    private static final InstantSource CLOCK = InstantSource.system();

    private final Instant now = Instant.now();
    private final Instant never = now.plus(Duration.ofHours(1));

    @AutoClose
    private final SendPermits permits = new SendPermits("test", 1, null, CLOCK);

    @Test
    void grantsNoPermitBeforeTheDueTime() {
        Instant due = Instant.now().plusMillis(100);

        assertThat(permits.acquire(due, never)).isTrue();
        assertThat(Instant.now()).isAfterOrEqualTo(due);
    }

    @Test
    void givesAReleasedPermitToTheEarliest() {
        permits.acquire(now, never);
        List<Integer> order = new CopyOnWriteArrayList<>();
        for (int secondsLate : List.of(1, 3, 2)) {
            Thread.startVirtualThread(() -> {
                permits.acquire(now.minusSeconds(secondsLate), never);
                order.add(secondsLate);
                permits.release();
            });
        }
        await().until(() -> permits.waitingCount() == 3);
        assertThat(order).isEmpty();

        permits.release();

        await().untilAsserted(() -> assertThat(order).containsExactly(3, 2, 1));
    }

    @Test
    void losesNoPermitToASendThatTimedOut() {
        permits.acquire(now, never);
        assertThat(permits.acquire(now, now)).isFalse();

        permits.release();

        assertThat(permits.acquire(now, never)).isTrue();
    }

    @Test
    void refusesEveryRequestWhenItCloses() {
        CompletableFuture<Boolean> waiting =
                CompletableFuture.supplyAsync(() -> permits.acquire(never, never), Thread::startVirtualThread);
        await().until(() -> permits.waitingCount() == 1);

        permits.close();

        assertThat(List.of(waiting.join(), permits.acquire(now, never))).containsOnly(false);
    }
}
