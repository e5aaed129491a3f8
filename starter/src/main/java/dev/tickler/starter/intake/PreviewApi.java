package dev.tickler.starter.intake;

import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.RequestBodies;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
class PreviewApi {
    private final RequestBodies bodies;
    private final PreviewService previews;

    PreviewApi(PreviewService previews, RequestBodies bodies) {
        this.bodies = bodies;
        this.previews = previews;
    }

    @PostMapping(path = "/v1/preview", consumes = MediaType.APPLICATION_JSON_VALUE)
    @Operation(
            summary = "Show what an event would send, storing nothing",
            requestBody = @RequestBody(ref = "#/components/requestBodies/Event"))
    PreviewService.Preview preview(
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request,
            @RequestParam Optional<String> asOf,
            @RequestParam(defaultValue = "1") int renewals,
            @RequestParam(defaultValue = "true") boolean catchUp) {
        JsonNode event = bodies.json(request, EventsApi.MAX_EVENT_SIZE);
        return previews.preview(caller, event, asOf.orElse(null), renewals, CatchUpMode.of(catchUp));
    }
}
