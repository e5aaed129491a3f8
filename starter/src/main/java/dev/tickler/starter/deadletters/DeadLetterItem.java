package dev.tickler.starter.deadletters;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.reminder.DeadLetterSummary;
import org.jspecify.annotations.Nullable;

/** An open dead letter in a list. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record DeadLetterItem(
        @JsonUnwrapped DeadLetterSummary summary, @Nullable WaitingDecision waiting) {}
