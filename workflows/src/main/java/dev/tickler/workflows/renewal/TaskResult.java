package dev.tickler.workflows.renewal;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;

/**
 * How an errand ended.
 *
 * @param sent whether the provider has the message, which is the one ending that leaves the rest of the agenda as it is
 * @param status for the Temporal UI
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record TaskResult(boolean sent, String status) {}
