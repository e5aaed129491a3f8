package dev.tickler.domain.coverage;

import org.jspecify.annotations.Nullable;

/** Coverage and its reasons in plain words, for the console and the command line. */
public final class CoverageText {
    private CoverageText() {}

    public static String meaning(Coverage coverage) {
        return switch (coverage) {
            case PLANNED -> "Nobody has been told this deadline yet. A reminder is scheduled in time.";
            case NOTIFIED -> "A recipient has been sent the deadline, and nobody has acknowledged it.";
            case ACKNOWLEDGED -> "A person has confirmed that they know the deadline.";
            case WAIVED -> "An operator said that nobody need be told.";
            case UNCOVERED -> "Nobody has been told this deadline, and nobody will be unless you act.";
            case MISSED -> "The deadline ended and nobody had been told.";
        };
    }

    /** A short phrase without a full stop, which fits a table's cell. */
    public static String cause(UncoveredReason reason) {
        return switch (reason) {
            case HELD -> "Held back by a pause";
            case DEAD_LETTERED -> "The message could not be sent";
            case ADDRESS_BOUNCED -> "The address bounced";
            case OPTED_OUT -> "The recipient opted out";
            case CHANNEL_NOT_CONFIGURED -> "No provider for the channel";
            case NO_CONSENT -> "No consent to SMS";
            case STEPS_PASSED -> "Every step had passed";
            case NO_STEPS -> "No step of the policy fits";
            case ARRIVED_LATE -> "Arrived after its deadline";
        };
    }

    /** What to do about a renewal. Empty unless it is uncovered or was missed. */
    public static String advice(Coverage coverage, @Nullable UncoveredReason reason) {
        if (reason == null) {
            return "";
        }
        return coverage == Coverage.MISSED
                ? "It is too late for a reminder. Contact the customer yourself if need be, then acknowledge or waive it."
                : remedy(reason);
    }

    private static String remedy(UncoveredReason reason) {
        return switch (reason) {
            case HELD -> "Resume sending before the deadline.";
            case DEAD_LETTERED ->
                "Fix the cause of its dead letter and redrive it. If it was discarded, tell the customer yourself.";
            case ADDRESS_BOUNCED -> "Send the contract again with a corrected address.";
            case OPTED_OUT -> "Add another recipient, or tell the customer yourself and acknowledge it.";
            case CHANNEL_NOT_CONFIGURED -> "Configure a provider for the channel, or add an address on the other one.";
            case NO_CONSENT -> "Send the contract again with smsConsent, or with an email address.";
            case STEPS_PASSED -> "Import the contract again with --catch-up, or tell the customer yourself.";
            case NO_STEPS -> "Give the policy a step that is shorter than the term, on a channel that a recipient has.";
            case ARRIVED_LATE -> "Check its renewal date and notice period.";
        };
    }
}
