package dev.tickler.starter.pause;

import dev.tickler.starter.access.Caller;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Each call answers with the pauses as they then stand. */
@RestController
class PausesApi {
    private final Pausing pausing;

    PausesApi(Pausing pausing) {
        this.pausing = pausing;
    }

    @GetMapping("/v1/pauses")
    Pausing.Paused show(@AuthenticationPrincipal Caller caller) {
        return pausing.show(caller);
    }

    @PostMapping("/v1/pause")
    Pausing.Paused pauseAll(@AuthenticationPrincipal Caller caller) {
        return pausing.pause(caller, null);
    }

    @PostMapping("/v1/resume")
    Pausing.Paused resumeAll(@AuthenticationPrincipal Caller caller) {
        return pausing.resume(caller, null);
    }

    @PostMapping("/v1/tenants/{tenant}/pause")
    Pausing.Paused pause(@AuthenticationPrincipal Caller caller, @PathVariable String tenant) {
        return pausing.pause(caller, tenant);
    }

    @PostMapping("/v1/tenants/{tenant}/resume")
    Pausing.Paused resume(@AuthenticationPrincipal Caller caller, @PathVariable String tenant) {
        return pausing.resume(caller, tenant);
    }
}
