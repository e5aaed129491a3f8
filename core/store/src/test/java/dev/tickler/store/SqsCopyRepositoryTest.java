package dev.tickler.store;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SqsCopyRepositoryTest extends DatabaseTestBase {
    private List<Reminder> letters;

    @BeforeEach
    void fail() {
        letters = List.of(send(due(), new Outcome.Refused("http-400", "HTTP 400")));
    }

    @Test
    void letsOneOfManySendTheCopyAndTellsTheOthersItsId() {
        assertThat(atOnce(8, i -> store.sqsCopies().reserve(letters)))
                .filteredOn(not(List::isEmpty))
                .hasSize(1);
        assertThat(store.sqsCopies().messageIdOf(letters.getFirst())).isEmpty();

        store.sqsCopies().finish(letters, Map.of(letters.getFirst().id(), "message-1"));
        now = now.plus(Duration.ofMinutes(5));

        assertThat(store.sqsCopies().reserve(letters)).isEmpty();
        assertThat(store.sqsCopies().messageIdOf(letters.getFirst())).contains("message-1");
    }

    @Test
    void freesTheCopyIfItsSenderFailsOrDies() {
        store.sqsCopies().reserve(letters);
        store.sqsCopies().finish(letters, Map.of());
        assertThat(store.sqsCopies().reserve(letters)).isEqualTo(letters);

        now = now.plus(Duration.ofMinutes(1));
        assertThat(store.sqsCopies().reserve(letters)).isEqualTo(letters);
    }
}
