package dev.tickler.domain.reminder;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What one call to a provider came to. Each carries the provider's answer in a line. */
public sealed interface Outcome {
    String answer();

    record Accepted(String answer, @Nullable String messageId) implements Outcome {}

    /** Certainly not sent, and worth another attempt, no sooner than the provider asks. */
    record NotSent(String answer, Duration waitHint) implements Outcome {}

    /** The provider will never take this message. */
    record Refused(String answer) implements Outcome {}

    record OptedOut(String answer) implements Outcome {}

    /** Certainly not sent, because of the account or the provider and not this message. */
    record ProviderTrouble(String answer, Duration waitHint) implements Outcome {}

    /** The worker was too slow to use its claim, and made no call. */
    record NotBegun(String answer) implements Outcome {}

    /** The provider may have taken it. */
    record Unknown(String answer) implements Outcome {}
}
