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

class SwitchboardTest {
    private static final InstantSource CLOCK = InstantSource.system();

    private final Instant now = Instant.now();
    private final Instant never = now.plus(Duration.ofHours(1));

    @AutoClose
    private final Switchboard switchboard = new Switchboard("test", 1, null, CLOCK);

    @Test
    void connectsNobodyBeforeTheirInstant() {
        Instant due = Instant.now().plusMillis(100);

        assertThat(switchboard.acquire(due, never)).isTrue();
        assertThat(Instant.now()).isAfterOrEqualTo(due);
    }

    @Test
    void givesAFreedLineToTheEarliest() {
        switchboard.acquire(now, never);
        List<Integer> order = new CopyOnWriteArrayList<>();
        for (int secondsLate : List.of(1, 3, 2)) {
            Thread.startVirtualThread(() -> {
                switchboard.acquire(now.minusSeconds(secondsLate), never);
                order.add(secondsLate);
                switchboard.release();
            });
        }
        await().until(() -> switchboard.callers() == 3);
        assertThat(order).isEmpty();

        switchboard.release();

        await().untilAsserted(() -> assertThat(order).containsExactly(3, 2, 1));
    }

    @Test
    void losesNoLineToACallerWhoGaveUp() {
        switchboard.acquire(now, never);
        assertThat(switchboard.acquire(now, now)).isFalse();

        switchboard.release();

        assertThat(switchboard.acquire(now, never)).isTrue();
    }

    @Test
    void sendsEveryoneAwayWhenItCloses() {
        CompletableFuture<Boolean> waiting =
                CompletableFuture.supplyAsync(() -> switchboard.acquire(never, never), Thread::startVirtualThread);
        await().until(() -> switchboard.callers() == 1);

        switchboard.close();

        assertThat(List.of(waiting.join(), switchboard.acquire(now, never))).containsOnly(false);
    }
}
