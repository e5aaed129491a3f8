package dev.tickler.starter.intake;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.coverage.CoverageForecast;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.intake.EventReader;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.messages.Message;
import dev.tickler.messages.MessageComposer;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.contracts.RenewalCoverage;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.http.RequestBodies;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
class PreviewApi {
    private final PreviewService previews;

    PreviewApi(PreviewService previews) {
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
        JsonNode event = RequestBodies.json(request, EventsApi.LARGEST_EVENT);
        return previews.preview(caller, event, asOf.orElse(null), renewals, CatchUpMode.of(catchUp));
    }
}
