package dev.tickler.starter.intake;

import dev.tickler.domain.plan.PassedSteps;
import dev.tickler.intake.fields.Problem;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.Bodies;
import dev.tickler.starter.http.Refusal;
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
    static final DataSize LARGEST_EVENT = DataSize.ofMegabytes(1);

    private static final DataSize LARGEST_BATCH = DataSize.ofMegabytes(16);
    private static final int MOST_EVENTS = 1000;

    record Results(List<Intake.Result> results) {}

    private final Intake intake;

    EventsApi(Intake intake) {
        this.intake = intake;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(summary = "Take in one event", requestBody = @RequestBody(ref = "#/components/requestBodies/Event"))
    Intake.Result post(
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request,
            @RequestParam(defaultValue = "true") boolean catchUp) {
        List<JsonNode> event = List.of(Bodies.json(request, LARGEST_EVENT));
        caller.requireOwn(event);
        Intake.Result result = intake.take(event, PassedSteps.of(catchUp)).getFirst();
        if (!result.errors().isEmpty()) {
            throw result.conflict()
                    ? new Refusal(HttpStatus.CONFLICT, Problem.describe(result.errors()))
                    : Refusal.of(result.errors());
        }
        return result;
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
        JsonNode events = Bodies.json(request, LARGEST_BATCH);
        if (!events.isArray()) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "The body must be a JSON array of events");
        }
        if (events.size() > MOST_EVENTS) {
            throw new Refusal(
                    HttpStatus.CONTENT_TOO_LARGE,
                    "A batch holds at most " + MOST_EVENTS + " events, and this one has " + events.size());
        }
        List<JsonNode> batch = events.valueStream().toList();
        caller.requireOwn(batch);
        if (dryRun) {
            return new Results(intake.check(batch));
        }
        PassedSteps passedSteps = PassedSteps.of(catchUp);
        return new Results(fromFile ? intake.takeFromFile(batch, passedSteps) : intake.take(batch, passedSteps));
    }
}
