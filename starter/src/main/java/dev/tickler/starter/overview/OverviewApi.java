package dev.tickler.starter.overview;

import dev.tickler.starter.access.Caller;
import dev.tickler.store.ReminderStats;
import io.swagger.v3.oas.annotations.Operation;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OverviewApi {
    record Upcoming(List<ReminderStats.Day> days) {}

    private final OverviewService overview;

    OverviewApi(OverviewService overview) {
        this.overview = overview;
    }

    @GetMapping("/v1/overview")
    @Operation(
            summary = "Count uncovered and missed renewals, and reminders that are overdue, unknown or dead-lettered")
    OverviewService.Counts counts(
            @AuthenticationPrincipal Caller caller, @RequestParam(required = false) @Nullable String tenant) {
        return overview.counts(caller, tenant);
    }

    @GetMapping("/v1/upcoming")
    @Operation(summary = "Count the reminders of each of the next 90 days")
    Upcoming upcoming(@AuthenticationPrincipal Caller caller, @RequestParam(required = false) @Nullable String tenant) {
        return new Upcoming(overview.upcoming(caller, tenant));
    }
}
