package dev.tickler.starter.intake;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.coverage.CoverageForecast;
import dev.tickler.domain.plan.PassedSteps;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Slot;
import dev.tickler.intake.EventReader;
import dev.tickler.intake.fields.Values;
import dev.tickler.messages.Composer;
import dev.tickler.messages.Message;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.contracts.RenewalCoverage;
import dev.tickler.starter.http.Bodies;
import dev.tickler.starter.http.Refusal;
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

/** Shows what an event would send, by the planner and the composer that send it. Nothing is stored. */
@RestController
class PreviewApi {
    private static final int MOST_RENEWALS = 120;
    private static final int MOST_REMINDERS = 20_000;

    /** The reminders can be for a later renewal than the current one, if the deadline of that has passed. */
    record Preview(@JsonUnwrapped @Nullable RenewalCoverage current, List<Item> reminders) {}

    record Item(
            LocalDate renewalDate,
            String step,
            Channel channel,
            String to,
            Instant dueAt,
            String subject,
            String text,
            String html) {}

    private final EventReader reader;
    private final Composer composer;
    private final InstantSource clock;

    PreviewApi(EventReader reader, Composer composer, InstantSource clock) {
        this.reader = reader;
        this.composer = composer;
        this.clock = clock;
    }

    @PostMapping(path = "/v1/preview", consumes = MediaType.APPLICATION_JSON_VALUE)
    @Operation(
            summary = "Show what an event would send, storing nothing",
            requestBody = @RequestBody(ref = "#/components/requestBodies/Event"))
    Preview preview(
            @AuthenticationPrincipal Caller caller,
            HttpServletRequest request,
            @RequestParam Optional<String> asOf,
            @RequestParam(defaultValue = "1") int renewals,
            @RequestParam(defaultValue = "true") boolean catchUp) {
        if (renewals < 1 || renewals > MOST_RENEWALS) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "renewals must be from 1 to " + MOST_RENEWALS);
        }
        // The plus of an offset arrives as a space unless the caller encodes it.
        Instant from = Refusal.unlessValid("asOf", () -> asOf.map(text -> Values.instant(text.replace(' ', '+'))))
                .orElseGet(clock::instant);
        JsonNode event = Bodies.json(request, EventsApi.LARGEST_EVENT);
        caller.requireOwn(List.of(event));
        return switch (reader.read(event, Collections.max(List.of(from, clock.instant())))) {
            case EventReader.Invalid invalid -> throw Refusal.of(invalid.problems());
            case EventReader.Valid valid ->
                forecast(Contract.from(valid.event(), from), PassedSteps.of(catchUp), from, renewals);
        };
    }

    private Preview forecast(Contract contract, PassedSteps passedSteps, Instant from, int renewals) {
        List<Reminder> reminders = Planner.forecast(contract, passedSteps, from, renewals)
                .limit(MOST_REMINDERS + 1)
                .toList();
        if (reminders.size() > MOST_REMINDERS) {
            throw new Refusal(
                    HttpStatus.BAD_REQUEST,
                    "A preview shows at most " + MOST_REMINDERS + " reminders. Ask for fewer renewals.");
        }
        return new Preview(
                CoverageForecast.ofCurrentRenewal(contract, reminders, from)
                        .map(status -> RenewalCoverage.of(status, from))
                        .orElse(null),
                reminders.stream()
                        .map(reminder -> itemOf(requireNonNull(contract.terms()), reminder))
                        .sorted(comparing(Item::dueAt).thenComparing(Item::channel))
                        .toList());
    }

    private Item itemOf(Terms terms, Reminder reminder) {
        Slot slot = reminder.slot();
        Instant dueAt = reminder.plan().dueAt();
        Message message = composer.compose(terms, reminder, dueAt).redacted();
        return new Item(
                slot.renewalDate(),
                slot.step(),
                slot.channel(),
                slot.address(),
                dueAt,
                message.subject(),
                message.text(),
                message.html());
    }
}
