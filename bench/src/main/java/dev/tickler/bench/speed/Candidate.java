package dev.tickler.bench.speed;

import dev.tickler.bench.environment.ManagedProcess;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.domain.EnumCodes;
import java.time.Duration;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;

/** A design that sends reminders, with its processes running. */
interface Candidate {
    enum Kind {
        TICKLER,
        QUEUE,
        DB_SCHEDULER,
        TEXTBOOK_TEMPORAL;

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }

    String name();

    /** The process that calls the provider. */
    ManagedProcess worker();

    JdbcTemplate database();

    /** How long before their due time that many reminders must be scheduled, for the design to be ready. */
    Duration noticeFor(int count);

    void schedule(List<ScheduledReminder> reminders);

    void pause();

    void resume();

    /** Drops the leftover work of a trial, which would otherwise slow down the next candidate. */
    void clear();

    /** Waits until it has recovered from {@link #clear}. */
    void awaitReady();
}
