package dev.tickler.workflows.renewal;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;

/**
 * The result of a {@link ReminderTask}.
 *
 * @param sent whether the provider has the message. After any other result, the workflow loads its schedule again
 * @param status for the Temporal UI
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record TaskResult(boolean sent, String status) {}
