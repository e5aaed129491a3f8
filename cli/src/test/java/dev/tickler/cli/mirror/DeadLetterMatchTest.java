package dev.tickler.cli.mirror;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.reminder.ReminderId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class DeadLetterMatchTest {
    private static final ReminderId ID = new ReminderId("a");
    private static final Instant FAILED = Instant.EPOCH;
    private static final Instant FRESH_SINCE = Instant.ofEpochSecond(5);

    @Property(seed = "6")
    void aRepairLeavesOneFreshCopyOfAnOpenDeadLetterAndNoneOfAClosedOne(
            @ForAll boolean open, @ForAll("copies") List<QueuedCopy> copies) {
        DeadLetterMatch before = new DeadLetterMatch(open ? FAILED : null, copies, FRESH_SINCE);

        List<QueuedCopy> left = new ArrayList<>(copies);
        left.removeAll(before.surplus());
        if (before.needsACopy()) {
            left.add(new QueuedCopy("new", ID, FAILED, FRESH_SINCE.plusSeconds(10)));
        }

        DeadLetterMatch after = new DeadLetterMatch(before.failedAt(), left, FRESH_SINCE);
        assertThat(left).hasSize(open ? 1 : 0);
        assertThat(after.state()).isEqualTo(open ? DeadLetterMatch.State.PRESENT : DeadLetterMatch.State.RESOLVED);
    }

    @Test
    void anOldCopyCountsAsExpiringUntilItIsRefreshed() {
        QueuedCopy old = new QueuedCopy("old", ID, FAILED, FAILED);
        QueuedCopy refreshed = new QueuedCopy("renewal", ID, FAILED, FRESH_SINCE);

        assertThat(new DeadLetterMatch(FAILED, List.of(old), FRESH_SINCE).state())
                .isEqualTo(DeadLetterMatch.State.EXPIRING);
        assertThat(new DeadLetterMatch(FAILED, List.of(old, refreshed), FRESH_SINCE).state())
                .isEqualTo(DeadLetterMatch.State.PRESENT);
    }

    @Provide
    Arbitrary<List<QueuedCopy>> copies() {
        return Combinators.combine(
                        Arbitraries.strings().alpha().ofLength(8),
                        Arbitraries.longs().between(-1, 0),
                        Arbitraries.longs().between(0, 10))
                .as((id, failed, sent) ->
                        new QueuedCopy(id, ID, Instant.ofEpochSecond(failed), Instant.ofEpochSecond(sent)))
                .list()
                .uniqueElements(QueuedCopy::messageId)
                .ofMaxSize(5);
    }
}
