package dev.tickler.cli.importing;

import dev.tickler.cli.api.Api;
import dev.tickler.cli.output.Failure;
import dev.tickler.domain.Codes;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.intake.fields.Problem;
import dev.tickler.intake.imports.CoverageCounts;
import dev.tickler.intake.imports.Destination;
import dev.tickler.intake.imports.draft.Draft;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Has the server check events, since only it surely knows the tenant's defaults, and then store them. */
final class Upload implements Destination {
    private static final String BATCH = "/v1/events/batch";
    private static final int MOST_NAMED = 20;

    /** The last three count the imported contracts by their coverage, and those of two coverages by their reason. */
    record Counts(
            int accepted,
            int unchanged,
            int stale,
            int erased,
            int rejected,
            int badRows,
            Map<Coverage, Integer> coverage,
            Map<UncoveredReason, Integer> uncovered,
            Map<UncoveredReason, Integer> missed) {}

    private final Api api;
    private final boolean catchUp;
    private final Consumer<String> notes;
    private final Map<String, Integer> byStatus = new HashMap<>();
    private final CoverageCounts coverage = new CoverageCounts();
    private String lastCounted = "";

    Upload(Api api, boolean catchUp, Consumer<String> notes) {
        this.api = api;
        this.catchUp = catchUp;
        this.notes = notes;
    }

    @Override
    public List<List<Problem>> check(List<ObjectNode> events) {
        return api.post(BATCH + "?dryRun=true", events)
                .path("results")
                .valueStream()
                .map(Upload::problemsOf)
                .toList();
    }

    @Override
    public void take(List<Draft> drafts) {
        JsonNode results = post(drafts);
        for (int i = 0; i < drafts.size(); i++) {
            Draft draft = drafts.get(i);
            String status = results.path(i).path("status").asString();
            if (byStatus.merge(status, 1, Integer::sum) <= MOST_NAMED
                    && Set.of("stale", "erased").contains(status)) {
                notes.accept("line %d: %s is %s, and stays as the server has it"
                        .formatted(draft.line(), draft.contractId(), status));
            }
            if (Set.of("accepted", "duplicate").contains(status)) {
                countCoverage(draft, results.path(i));
            }
            draft.flawsWith(problemsOf(results.path(i))).forEach(flaw -> notes.accept(flaw.toString()));
        }
    }

    /** Several events of one contract come one after another, and the contract counts once. */
    private void countCoverage(Draft draft, JsonNode result) {
        if (result.has("coverage") && !draft.contractId().equals(lastCounted)) {
            lastCounted = draft.contractId();
            coverage.add(
                    Codes.parse(Coverage.class, result.path("coverage").asString()),
                    result.path("reason")
                            .stringValueOpt()
                            .map(code -> Codes.parse(UncoveredReason.class, code))
                            .orElse(null));
        }
    }

    CoverageCounts coverage() {
        return coverage;
    }

    Counts counts(int badRows) {
        return new Counts(
                count("accepted"),
                count("duplicate"),
                count("stale"),
                count("erased"),
                count("rejected"),
                badRows,
                coverage.totals(),
                coverage.reasonsFor(Coverage.UNCOVERED),
                coverage.reasonsFor(Coverage.MISSED));
    }

    private JsonNode post(List<Draft> drafts) {
        try {
            return api.post(
                            BATCH + "?fromFile=true&catchUp=" + catchUp,
                            drafts.stream().map(Draft::event).toList())
                    .path("results");
        } catch (Failure e) {
            throw new Failure(e.getMessage()
                    + "\nThe import broke off, and part of the file may be stored. Run it again to finish.");
        }
    }

    private int count(String status) {
        return byStatus.getOrDefault(status, 0);
    }

    private static List<Problem> problemsOf(JsonNode result) {
        return result.path("errors")
                .valueStream()
                .map(error -> new Problem(
                        error.path("field").asString(), error.path("message").asString()))
                .toList();
    }
}
