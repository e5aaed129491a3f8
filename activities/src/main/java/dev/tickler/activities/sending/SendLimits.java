package dev.tickler.activities.sending;

import org.jspecify.annotations.Nullable;

/**
 * How hard one worker may press a provider.
 *
 * @param concurrency calls in flight at once, from this worker
 * @param perSecond calls begun each second, by all workers together; null for no limit
 * @param armed reminders that may wait in this worker's memory for their instant
 */
public record SendLimits(int concurrency, @Nullable Integer perSecond, int armed) {}
