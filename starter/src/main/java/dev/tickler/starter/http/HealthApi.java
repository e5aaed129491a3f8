package dev.tickler.starter.http;

import dev.tickler.store.Store;
import java.util.Map;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Probes for a load balancer. Temporal plays no part: events are accepted while it is down. */
@RestController
class HealthApi {
    private final Store store;

    HealthApi(Store store) {
        this.store = store;
    }

    @GetMapping("/livez")
    Map<String, String> live() {
        return Map.of("status", "live");
    }

    @GetMapping("/readyz")
    Map<String, String> ready() {
        store.ping();
        return Map.of("status", "ready");
    }
}
