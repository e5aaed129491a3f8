package dev.tickler.starter.console;

import dev.tickler.platform.temporal.TemporalProperties;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;

/** Links to workflows, if TEMPORAL_UI_URL says where the UI is. */
@Component
public class TemporalUiLinks {
    private final Optional<URI> url;
    private final String namespace;

    TemporalUiLinks(TemporalProperties temporal) {
        this.url = Optional.ofNullable(temporal.uiUrl());
        this.namespace = temporal.namespace();
    }

    public @Nullable String linkTo(String workflowId) {
        return url.map(base -> UriComponentsBuilder.fromUri(base)
                        .path("/namespaces/{namespace}/workflows/{id}")
                        .build(namespace, workflowId)
                        .toString())
                .orElse(null);
    }
}
