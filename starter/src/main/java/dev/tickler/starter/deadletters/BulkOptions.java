package dev.tickler.starter.deadletters;

import dev.tickler.starter.http.ApiException;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to act on a whole selection.
 *
 * @param all confirms that a selection with no filter is meant
 * @param dryRun counts, and changes nothing
 * @param preview from a dry run, to act on exactly what that showed; null to act on whatever matches now
 */
public record BulkOptions(
        boolean all,
        boolean dryRun,
        int perSecond,
        @Nullable String preview) {
    public static final int DEFAULT_PER_SECOND = 50;
    private static final int MAX_PER_SECOND = 1000;

    /**
     * The result of a bulk decision, or of its dry run.
     *
     * @param left how many of the matching dead letters it leaves alone, by a code for the reason
     * @param reasons a sentence for each code in {@code left}
     * @param seconds how long the requested ones take at the chosen rate
     * @param preview identifies the requested ones; see {@link SelectionFingerprint}
     */
    @Schema(name = "Tally")
    public record Result(
            boolean dryRun,
            int matched,
            int requested,
            Map<String, Integer> left,
            Map<String, String> reasons,
            int seconds,
            String preview) {}

    public BulkOptions {
        if (perSecond < 1 || perSecond > MAX_PER_SECOND) {
            throw ApiException.invalid("perSecond", "must be from 1 to " + MAX_PER_SECOND);
        }
    }
}
