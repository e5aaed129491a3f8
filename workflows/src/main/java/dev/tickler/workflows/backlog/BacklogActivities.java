package dev.tickler.workflows.backlog;

import dev.tickler.domain.calendar.Channel;
import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;
import java.time.Duration;

/** The activity that sends a backlog. A worker runs at most one for each channel. */
@ActivityInterface
public interface BacklogActivities {
    /** It ends after this long even if reminders are left, and its worker then wakes the workflow again. */
    Duration MAX_DURATION = Duration.ofHours(1);

    /** Sends reminders straight from the ledger until none is due. Returns how many the provider accepted. */
    @ActivityMethod(name = "SendBacklog")
    int sendBacklog(Channel channel);
}
