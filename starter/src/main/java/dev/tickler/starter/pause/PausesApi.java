package dev.tickler.starter.pause;

import dev.tickler.starter.access.Caller;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Every call answers with the pauses that are in force after it. */
@RestController
class PausesApi {
    private final PauseService pauses;

    PausesApi(PauseService pauses) {
        this.pauses = pauses;
    }

    @GetMapping("/v1/pauses")
    @Operation(summary = "Show what is paused")
    PauseService.Paused show(@AuthenticationPrincipal Caller caller) {
        return pauses.show(caller);
    }

    @PostMapping("/v1/pause")
    @Operation(summary = "Pause all sending")
    PauseService.Paused pauseAll(@AuthenticationPrincipal Caller caller) {
        return pauses.pause(caller, null);
    }

    @PostMapping("/v1/resume")
    @Operation(summary = "Lift the pause of all sending")
    PauseService.Paused resumeAll(@AuthenticationPrincipal Caller caller) {
        return pauses.resume(caller, null);
    }

    @PostMapping("/v1/tenants/{tenant}/pause")
    @Operation(summary = "Pause a tenant's sending")
    PauseService.Paused pause(@AuthenticationPrincipal Caller caller, @PathVariable String tenant) {
        return pauses.pause(caller, tenant);
    }

    @PostMapping("/v1/tenants/{tenant}/resume")
    @Operation(summary = "Lift a tenant's pause")
    PauseService.Paused resume(@AuthenticationPrincipal Caller caller, @PathVariable String tenant) {
        return pauses.resume(caller, tenant);
    }
}
