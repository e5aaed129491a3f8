package dev.tickler.workflows.deadletter;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.time.Instant;

/** When the failure at {@code failedAt} was last copied to SQS. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record SqsCopy(Instant failedAt, Instant copiedAt) {}
