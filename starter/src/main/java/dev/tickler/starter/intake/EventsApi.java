package dev.tickler.starter.intake;

import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.http.RequestBodies;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping(path = "/v1/events", consumes = MediaType.APPLICATION_JSON_VALUE)
class EventsApi {
    static final DataSize MAX_EVENT_SIZE = DataSize.ofMegabytes(1);

    private static final DataSize MAX_BATCH_SIZE = DataSize.ofMegabytes(16);
    private static final int MAX_EVENTS = 1000;

    record Results(List<IntakeService.Result> results) {}

    private final RequestBodies bodies;
    private final IntakeService intake;

    EventsApi(IntakeService intake, RequestBodies bodies) {
        this.bodies = bodies;
        this.intake = intake;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Take in one event", requestBody = @RequestBody(ref = "#/components/requestBodies/Event"))
    IntakeService.Result post(
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request,
            @RequestParam(defaultValue = "true") boolean catchUp) {
        return intake.acceptOne(caller, bodies.json(request, MAX_EVENT_SIZE), CatchUpMode.of(catchUp));
    }

    @PostMapping("/batch")
    @Operation(
            summary = "Take in up to 1,000 events, with a result for each",
            requestBody = @RequestBody(ref = "#/components/requestBodies/Events"))
    Results postBatch(
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request,
            @RequestParam(defaultValue = "true") boolean catchUp,
            @RequestParam(defaultValue = "false") boolean dryRun,
            @RequestParam(defaultValue = "false") boolean fromFile) {
        JsonNode events = bodies.json(request, MAX_BATCH_SIZE);
        if (!events.isArray()) {
            throw ApiException.badRequest("The body must be a JSON array of events");
        }
        if (events.size() > MAX_EVENTS) {
            throw ApiException.tooLarge(
                    "A batch holds at most " + MAX_EVENTS + " events, and this one has " + events.size());
        }
        return new Results(
                intake.acceptBatch(caller, events.valueStream().toList(), CatchUpMode.of(catchUp), dryRun, fromFile));
    }
}
