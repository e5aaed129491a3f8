package dev.tickler.domain.reminder;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The result of one call to a provider. */
public sealed interface Outcome {
    /** One of the {@link ErrorCodes}. */
    String code();

    /** The provider's answer, or what went wrong, in one line. It can quote an address. */
    String answer();

    /** How long the provider has asked us to wait before the next call. */
    default Duration retryAfter() {
        return Duration.ZERO;
    }

    record Accepted(String code, String answer, @Nullable String messageId) implements Outcome {}

    /** The message was certainly not sent. It is tried again, no sooner than the provider asks. */
    record NotSent(String code, String answer, Duration retryAfter) implements Outcome {}

    /** The provider will never take this message. */
    record Refused(String code, String answer) implements Outcome {}

    record OptedOut(String code, String answer) implements Outcome {}

    /** The message was certainly not sent, because of a fault in the account or the provider that affects all messages. */
    record ProviderTrouble(String code, String answer, Duration retryAfter) implements Outcome {}

    /** The worker was too slow to use its claim, and made no call. */
    record NotBegun(String answer) implements Outcome {
        @Override
        public String code() {
            return ErrorCodes.NONE;
        }
    }

    /** The provider may have taken the message. */
    record Unknown(String code, String answer) implements Outcome {}
}
