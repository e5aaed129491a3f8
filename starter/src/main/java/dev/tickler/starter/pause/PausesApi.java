package dev.tickler.starter.pause;

import dev.tickler.input.Values;
import dev.tickler.starter.http.Refusal;
import dev.tickler.store.Pauses;
import dev.tickler.store.Store;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Each call answers with the pauses as they then stand. */
@RestController
class PausesApi {
    record View(boolean everything, List<String> tenants) {}

    private final Pausing pausing;
    private final Store store;

    PausesApi(Pausing pausing, Store store) {
        this.pausing = pausing;
        this.store = store;
    }

    @GetMapping("/v1/pauses")
    View show() {
        Set<String> paused = store.pauses().all().keySet();
        return new View(
                paused.contains(Pauses.EVERY_TENANT),
                paused.stream()
                        .filter(tenant -> !tenant.equals(Pauses.EVERY_TENANT))
                        .toList());
    }

    @PostMapping({"/v1/pause", "/v1/tenants/{tenant}/pause"})
    View pause(@PathVariable Optional<String> tenant) {
        pausing.pause(checked(tenant));
        return show();
    }

    @PostMapping({"/v1/resume", "/v1/tenants/{tenant}/resume"})
    View resume(@PathVariable Optional<String> tenant) {
        pausing.resume(checked(tenant));
        return show();
    }

    private static Optional<String> checked(Optional<String> tenant) {
        return Refusal.unlessValid("the tenant", () -> tenant.map(Values::tenantId));
    }
}
