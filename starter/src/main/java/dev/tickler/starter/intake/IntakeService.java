package dev.tickler.starter.intake;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.intake.EventReader;
import dev.tickler.intake.fields.FieldError;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.contracts.RenewalCoverage;
import dev.tickler.starter.http.ApiException;
import dev.tickler.store.ContractEditor;
import dev.tickler.store.IdResolver;
import dev.tickler.store.IntakeResult;
import dev.tickler.store.RenewalRepository;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Validates events from every source, and stores the valid ones. */
@Component
public class IntakeService {
    /**
     * What became of one event.
     *
     * @param status accepted, duplicate, stale, erased or rejected; valid in a dry run
     * @param coverage that of the contract's current renewal; null if it has none
     * @param conflict whether it was rejected for reusing an id
     */
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    public record Result(
            String status,
            @Nullable Coverage coverage,
            @Nullable UncoveredReason reason,
            @Nullable String detail,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<FieldError> errors,
            boolean conflict) {
        private static final Result VALID = new Result("valid", null, null, null, List.of(), false);
        private static final FieldError REUSED_ID =
                new FieldError("eventId", "is known, from an event with other content; give each change a new id");
        private static final String STAYS_ERASED = "The contract has been erased, so nothing of this event was stored."
                + " To bring it back, have an operator reinstate it, and then send the event again.";

        static Result of(IntakeResult result, @Nullable RenewalCoverage current) {
            if (result == IntakeResult.CONFLICT) {
                return rejected(List.of(REUSED_ID), true);
            }
            return new Result(
                    result.toString(),
                    current == null ? null : current.coverage(),
                    current == null ? null : current.reason(),
                    result == IntakeResult.ERASED ? STAYS_ERASED : null,
                    List.of(),
                    false);
        }

        public boolean wasForAnErasedContract() {
            return status.equals(IntakeResult.ERASED.toString());
        }

        static Result rejected(List<FieldError> problems, boolean conflict) {
            return new Result("rejected", null, null, FieldError.describe(problems), problems, conflict);
        }
    }

    private static final int MIN_IMPORT_BATCH_SIZE = 500;
    private static final int MAX_BATCH_REMINDERS = 100_000;
    private static final Duration MAX_IMPORT_GAP = Duration.ofSeconds(2);

    private final EventReader reader;
    private final ContractEditor editor;
    private final IdResolver ids;
    private final RenewalRepository renewals;
    private final ImportService imports;
    private final MeterRegistry metrics;
    private final InstantSource clock;
    private volatile Instant importingUntil = Instant.MIN;

    IntakeService(
            EventReader reader,
            ContractEditor editor,
            IdResolver ids,
            RenewalRepository renewals,
            ImportService imports,
            MeterRegistry metrics,
            InstantSource clock) {
        this.reader = reader;
        this.editor = editor;
        this.ids = ids;
        this.renewals = renewals;
        this.imports = imports;
        this.metrics = metrics;
        this.clock = clock;
    }

    /** One result for each event, in order. The valid ones are committed before it returns. */
    public List<Result> accept(List<JsonNode> events, CatchUpMode catchUpMode) {
        return accept(events, valid -> editor.admit(valid, catchUpMode));
    }

    /** Throws an {@link ApiException} if the event is rejected. */
    Result acceptOne(Caller caller, JsonNode event, CatchUpMode catchUpMode) {
        Result result =
                acceptBatch(caller, List.of(event), catchUpMode, false, false).getFirst();
        if (result.errors().isEmpty()) {
            return result;
        }
        throw result.conflict()
                ? ApiException.conflict(FieldError.describe(result.errors()))
                : ApiException.invalid(result.errors());
    }

    List<Result> acceptBatch(
            Caller caller, List<JsonNode> events, CatchUpMode catchUpMode, boolean dryRun, boolean fromFile) {
        caller.requireOwnTenant(events);
        if (dryRun) {
            return check(events);
        }
        return fromFile
                ? acceptFromFile(events, catchUpMode)
                : accept(events, valid -> editor.admit(withinLimit(valid), catchUpMode));
    }

    List<Result> acceptFromFile(List<JsonNode> events, CatchUpMode catchUpMode) {
        return accept(events, valid -> imports.admit(withinLimit(valid), catchUpMode));
    }

    /** A batch is one transaction, and the sends for its contracts wait until it ends. On SQLite all sends do. */
    private static List<ContractEvent> withinLimit(List<ContractEvent> batch) {
        int reminders = batch.stream()
                .flatMap(event -> Optional.ofNullable(event.terms()).stream())
                .mapToInt(ContractTerms::remindersPerRenewal)
                .sum();
        if (reminders > MAX_BATCH_REMINDERS) {
            throw ApiException.tooLarge(String.format(
                    Locale.ROOT,
                    "A batch holds at most %,d reminders, and this one has %,d. Nothing was stored. Send smaller batches.",
                    MAX_BATCH_REMINDERS,
                    reminders));
        }
        return batch;
    }

    /** Whether large batches are arriving one after another. */
    public boolean isImporting() {
        return clock.instant().isBefore(importingUntil);
    }

    /** Says which events are well formed, and stores nothing. */
    private List<Result> check(List<JsonNode> events) {
        return read(events).stream()
                .map(read -> read instanceof EventReader.Invalid invalid
                        ? Result.rejected(invalid.problems(), false)
                        : Result.VALID)
                .toList();
    }

    private List<Result> accept(List<JsonNode> events, Function<List<ContractEvent>, List<IntakeResult>> admit) {
        if (events.size() >= MIN_IMPORT_BATCH_SIZE) {
            importingUntil = clock.instant().plus(MAX_IMPORT_GAP);
        }
        List<EventReader.ReadResult> readResults = read(events);
        List<ContractEvent> valid = ids.resolve(readResults.stream()
                .flatMap(read ->
                        read instanceof EventReader.Valid(ContractEvent event) ? Stream.of(event) : Stream.empty())
                .toList());
        Iterator<IntakeResult> stored = admit.apply(valid).iterator();
        Map<ContractKey, RenewalCoverage> current = RenewalCoverage.currentOf(
                renewals.notPassed(valid.stream().map(ContractEvent::contract).toList(), clock.instant()),
                clock.instant());
        List<Result> results = new ArrayList<>();
        for (EventReader.ReadResult read : readResults) {
            results.add(
                    switch (read) {
                        case EventReader.Valid(ContractEvent event) ->
                            Result.of(stored.next(), current.get(event.contract()));
                        case EventReader.Invalid invalid -> Result.rejected(invalid.problems(), false);
                    });
        }
        results.stream()
                .collect(groupingBy(Result::status, counting()))
                .forEach((status, count) ->
                        metrics.counter("tickler.events", "status", status).increment(count.doubleValue()));
        return results;
    }

    private List<EventReader.ReadResult> read(List<JsonNode> events) {
        return events.parallelStream()
                .map(json -> reader.read(json, clock.instant()))
                .toList();
    }
}
