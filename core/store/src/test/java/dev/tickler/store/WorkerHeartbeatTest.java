package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WorkerHeartbeatTest extends DatabaseTestBase {

    @Test
    void claimsNothingOnceTheDatabaseHasLostThisWorkersWrites() {
        Reminder reminder = due();
        now = now.plusSeconds(1);
        store.heartbeat().beat(Set.of(Channel.EMAIL));
        loseTheLatestWrite();

        Reminder claimed = claim(store, reminder).after();

        assertThat(claimed.state()).isEqualTo(ReminderState.UNKNOWN);
        assertThat(store.pauses().all()).containsKey(ContractKey.EVERY_TENANT);
    }

    @Test
    void recordsARestoreOnlyOnce() {
        store.heartbeat().beat(Set.of(Channel.EMAIL));
        WorkerHeartbeat.Mark mark = store.heartbeat().latest();
        store.heartbeat().verify(mark);
        assertThat(store.restores().latest()).isEmpty();

        loseTheLatestWrite();
        store.restores().record("declared");
        store.pauses().remove(ContractKey.EVERY_TENANT);
        store.heartbeat().verify(mark);

        assertThat(store.pauses().all()).isEmpty();
    }

    private void loseTheLatestWrite() {
        db.write(() -> db.sql("UPDATE workers SET sequence = sequence - 1").update());
    }
}
