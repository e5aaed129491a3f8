package dev.tickler.activities.sending;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.store.DueReminderQuery;
import dev.tickler.store.DueReminderQuery.DueReminder;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.springframework.stereotype.Component;

/** Decides which reminders are a backlog. All others are left to their own workflows. */
@Component
public final class BacklogFinder {
    /** Temporal needs seconds to start this many activities, so they make a burst if they are all due now or soon. */
    static final int BURST_SIZE = 200;

    /** A burst is taken this long before it is due, which leaves time to write its messages. */
    private static final Duration LOOK_AHEAD = Duration.ofSeconds(3);

    /** Outside a burst, a reminder's own workflow has this long to send it. */
    private static final Duration GRACE_PERIOD = Duration.ofSeconds(1);

    private final DueReminderQuery query;
    private final InstantSource clock;

    BacklogFinder(DueReminderQuery query, InstantSource clock) {
        this.query = query;
        this.clock = clock;
    }

    public boolean hasBacklog(Channel channel) {
        return !find(channel, BURST_SIZE).isEmpty();
    }

    List<DueReminder> find(Channel channel, int limit) {
        Instant now = clock.instant();
        List<DueReminder> due = query.find(channel, now.plus(LOOK_AHEAD), limit);
        return due.size() >= BURST_SIZE
                ? due
                : due.stream()
                        .filter(reminder ->
                                reminder.parked() || reminder.sendAt().isBefore(now.minus(GRACE_PERIOD)))
                        .toList();
    }
}
