package dev.tickler.intake.imports;

import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.UncoveredReason;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts a file's contracts by the coverage of their current renewal, and by the reason for it. */
public final class CoverageCounts {
    private final Map<Coverage, Integer> totals = new EnumMap<>(Coverage.class);
    private final Map<Coverage, Map<UncoveredReason, Integer>> reasons = new EnumMap<>(Coverage.class);

    public void add(Coverage coverage, @Nullable UncoveredReason reason) {
        totals.merge(coverage, 1, Integer::sum);
        if (reason != null) {
            reasons.computeIfAbsent(coverage, first -> new EnumMap<>(UncoveredReason.class))
                    .merge(reason, 1, Integer::sum);
        }
    }

    /** A coverage that no contract has is left out. */
    public Map<Coverage, Integer> totals() {
        return Collections.unmodifiableMap(totals);
    }

    public Map<UncoveredReason, Integer> reasonsFor(Coverage coverage) {
        return Collections.unmodifiableMap(reasons.getOrDefault(coverage, Map.of()));
    }
}
