package dev.tickler.starter.deadletters;

import dev.tickler.domain.reminder.Redrive;
import dev.tickler.starter.operations.Declined;
import java.util.Map;

/**
 * How to act on a whole selection.
 *
 * @param all confirms that a selection with no filter is meant
 * @param dryRun counts, and changes nothing
 */
public record Bulk(boolean all, boolean dryRun, int perSecond) {
    public static final int USUAL_PACE = 50;
    private static final int QUICKEST_PACE = 1000;

    /**
     * What came of it, or would.
     *
     * @param left those that cannot be redriven and stay open, by objection
     * @param seconds how long the requested ones take at this pace
     */
    public record Tally(
            boolean dryRun, int matched, int requested, Map<Redrive.Objection, Integer> left, int seconds) {}

    public Bulk {
        Declined.unless(perSecond >= 1 && perSecond <= QUICKEST_PACE, "perSecond must be from 1 to " + QUICKEST_PACE);
    }

    Tally tally(int requested, Map<Redrive.Objection, Integer> left) {
        int matched =
                requested + left.values().stream().mapToInt(count -> count).sum();
        return new Tally(dryRun, matched, requested, left, Math.ceilDiv(requested, perSecond));
    }
}
