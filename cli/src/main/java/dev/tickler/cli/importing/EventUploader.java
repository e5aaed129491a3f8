package dev.tickler.cli.importing;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.imports.CoverageCounts;
import dev.tickler.intake.imports.EventSink;
import dev.tickler.intake.imports.draft.EventDraft;
import java.net.HttpURLConnection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Sends events to the server, first to check and then to store them. Only the server knows the tenant's defaults. */
final class EventUploader implements EventSink {
    private static final String BATCH = "/v1/events/batch";
    private static final int MAX_LISTED_CONTRACTS = 20;

    /** The maps count the imported contracts by coverage, and the uncovered and missed ones by reason. */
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

    private final ApiClient api;
    private final boolean catchUp;
    private final Consumer<String> notes;
    private final Map<String, Integer> byStatus = new HashMap<>();
    private final CoverageCounts coverage = new CoverageCounts();
    private String lastCounted = "";

    EventUploader(ApiClient api, boolean catchUp, Consumer<String> notes) {
        this.api = api;
        this.catchUp = catchUp;
        this.notes = notes;
    }

    @Override
    public List<List<FieldError>> check(List<ObjectNode> events) {
        return resultsOf("?dryRun=true", events).stream()
                .map(EventUploader::errorsOf)
                .toList();
    }

    @Override
    public void accept(List<EventDraft> drafts) {
        List<JsonNode> results = post(drafts);
        for (int i = 0; i < drafts.size(); i++) {
            EventDraft draft = drafts.get(i);
            String status = results.get(i).path("status").asString();
            if (byStatus.merge(status, 1, Integer::sum) <= MAX_LISTED_CONTRACTS
                    && Set.of("stale", "erased").contains(status)) {
                notes.accept("line %d: %s is %s, and stays as the server has it"
                        .formatted(draft.line(), draft.contractId(), status));
            }
            if (Set.of("accepted", "duplicate").contains(status)) {
                countCoverage(draft, results.get(i));
            }
            draft.errorsWith(errorsOf(results.get(i))).forEach(error -> notes.accept(error.toString()));
        }
    }

    /** Several events of one contract come one after another, and the contract counts once. */
    private void countCoverage(EventDraft draft, JsonNode result) {
        if (result.has("coverage") && !draft.contractId().equals(lastCounted)) {
            lastCounted = draft.contractId();
            coverage.add(
                    EnumCodes.parse(Coverage.class, result.path("coverage").asString()),
                    result.path("reason")
                            .stringValueOpt()
                            .map(code -> EnumCodes.parse(UncoveredReason.class, code))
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

    private List<JsonNode> post(List<EventDraft> drafts) {
        try {
            return resultsOf(
                    "?fromFile=true&catchUp=" + catchUp,
                    drafts.stream().map(EventDraft::event).toList());
        } catch (CommandFailedException e) {
            throw new CommandFailedException(e.getMessage()
                    + "\nThe import was interrupted, and part of the file may be stored. Run it again to finish.");
        }
    }

    /** Halves a batch that is too large. Only the server knows how many reminders its events make. */
    private List<JsonNode> resultsOf(String query, List<ObjectNode> events) {
        ApiClient.Answer answer = api.send("POST", BATCH + query, ApiClient.JSON.writeValueAsString(events));
        if (answer.status() != HttpURLConnection.HTTP_ENTITY_TOO_LARGE || events.size() == 1) {
            return api.jsonOrThrow(answer).path("results").valueStream().toList();
        }
        int half = events.size() / 2;
        return Stream.of(events.subList(0, half), events.subList(half, events.size()))
                .flatMap(part -> resultsOf(query, part).stream())
                .toList();
    }

    private int count(String status) {
        return byStatus.getOrDefault(status, 0);
    }

    private static List<FieldError> errorsOf(JsonNode result) {
        return result.path("errors")
                .valueStream()
                .map(error -> new FieldError(
                        error.path("field").asString(), error.path("message").asString()))
                .toList();
    }
}
