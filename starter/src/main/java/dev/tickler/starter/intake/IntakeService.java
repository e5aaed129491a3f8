package dev.tickler.starter.intake;

import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.intake.EventReader;
import dev.tickler.intake.fields.FieldError;
import dev.tickler.starter.contracts.RenewalCoverage;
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
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Checks events and stores the good ones, however they arrived. */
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

        static Result of(IntakeResult admission, @Nullable RenewalCoverage current) {
            if (admission == IntakeResult.CONFLICT) {
                return rejected(List.of(REUSED_ID), true);
            }
            return new Result(
                    admission.toString(),
                    current == null ? null : current.coverage(),
                    current == null ? null : current.reason(),
                    admission == IntakeResult.ERASED ? STAYS_ERASED : null,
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

    private static final int IMPORT_BATCH = 500;
    private static final Duration BETWEEN_BATCHES = Duration.ofSeconds(2);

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

    /** One result for each event, in order. By the time it returns, the good ones are on disk. */
    public List<Result> take(List<JsonNode> events, CatchUpMode catchUpMode) {
        return take(events, valid -> editor.admit(valid, catchUpMode));
    }

    /** Throws an {@link ApiException} if the event is rejected. */
    Result takeOne(Caller caller, JsonNode event, CatchUpMode catchUpMode) {
        Result result = takeBatch(caller, List.of(event), catchUpMode, false, false).getFirst();
        if (result.errors().isEmpty()) {
            return result;
        }
        throw result.conflict() ? ApiException.conflict(FieldError.describe(result.errors())) : ApiException.invalid(result.errors());
    }

    List<Result> takeBatch(Caller caller, List<JsonNode> events, CatchUpMode catchUpMode, boolean dryRun, boolean fromFile) {
        caller.requireOwn(events);
        if (dryRun) {
            return check(events);
        }
        return fromFile ? takeFromFile(events, catchUpMode) : take(events, catchUpMode);
    }

    List<Result> takeFromFile(List<JsonNode> events, CatchUpMode catchUpMode) {
        return take(events, valid -> imports.admit(valid, catchUpMode));
    }

    /** Whether large batches are arriving one after another. */
    public boolean isImporting() {
        return clock.instant().isBefore(importingUntil);
    }

    /** Says which events are well formed, and stores nothing. */
    private List<Result> check(List<JsonNode> events) {
        return read(events).stream()
                .map(reading -> reading instanceof EventReader.Invalid invalid
                        ? Result.rejected(invalid.problems(), false)
                        : Result.VALID)
                .toList();
    }

    private List<Result> take(List<JsonNode> events, Function<List<ContractEvent>, List<IntakeResult>> admit) {
        if (events.size() >= IMPORT_BATCH) {
            importingUntil = clock.instant().plus(BETWEEN_BATCHES);
        }
        List<EventReader.ReadResult> readings = read(events);
        List<ContractEvent> valid = ids.resolve(readings.stream()
                .flatMap(reading ->
                        reading instanceof EventReader.Valid(ContractEvent event) ? Stream.of(event) : Stream.empty())
                .toList());
        Iterator<IntakeResult> admissions = admit.apply(valid).iterator();
        Map<ContractKey, RenewalCoverage> current = RenewalCoverage.currentOf(
                renewals.of(valid.stream().map(ContractEvent::contract).toList()), clock.instant());
        List<Result> results = new ArrayList<>();
        for (EventReader.ReadResult reading : readings) {
            results.add(
                    switch (reading) {
                        case EventReader.Valid(ContractEvent event) ->
                            Result.of(admissions.next(), current.get(event.contract()));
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
