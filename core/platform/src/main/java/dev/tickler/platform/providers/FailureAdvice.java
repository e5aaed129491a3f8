package dev.tickler.platform.providers;

import dev.tickler.domain.Reason;
import dev.tickler.domain.reminder.DeadLetterDecisions;
import dev.tickler.domain.reminder.ErrorCodes;
import dev.tickler.domain.reminder.FailureCause;
import dev.tickler.domain.reminder.SendRetryPolicy;

/** Tells an operator what to do about a dead letter, from its reason and its error code. The numbers are Twilio's. */
public final class FailureAdvice {
    private static final String CORRECT_THE_ADDRESS =
            " Send the contract again with a corrected address, which closes the dead letter.";

    private FailureAdvice() {}

    public static String on(FailureCause cause) {
        return switch (cause.reason()) {
            case DEADLINE_PASSED -> DeadLetterDecisions.Objection.DEADLINE_PASSED.message();
            case OUTCOME_UNKNOWN ->
                "The provider may have sent it. Look in the provider's own log: discard it if it is there, and otherwise redrive it, confirming that it may duplicate.";
            case RETRIES_EXHAUSTED -> onFailedAttempts(cause.code());
            default -> onRefusal(cause);
        };
    }

    private static String onFailedAttempts(String code) {
        return switch (code) {
            case "http-429", "20429", "21611", "30001" ->
                "The provider was limiting the rate. Redrive at a rate that your account allows.";
            case ErrorCodes.NO_CONNECTION ->
                "The workers could not reach the provider. Check their network, then redrive.";
            default ->
                "The provider did not take it in " + SendRetryPolicy.MAX_ATTEMPTS
                        + " attempts. Redrive once it has recovered.";
        };
    }

    private static String onRefusal(FailureCause cause) {
        return switch (cause.code()) {
            case "21211", "21614", "30005", "30006" ->
                "The number is wrong, or cannot take texts." + CORRECT_THE_ADDRESS;
            case "21408" ->
                "Twilio may not text this country. Allow it in the account's geo permissions, then redrive.";
            case "21608" -> "A Twilio trial account texts only verified numbers. Verify it or upgrade, then redrive.";
            case "21606", "21659", "21703" ->
                "The sender cannot text this number's country, or is not this account's. Check the sender in Twilio, then redrive.";
            case ErrorCodes.NOT_WRITTEN ->
                "Tickler could not write the message, and called no provider. Fix the template or the contract's fields, then redrive.";
            case "30002" -> "The Twilio account is suspended. Have Twilio restore it, then redrive.";
            case "30003" -> "The phone was off or out of reach. Redrive later.";
            case "30007" ->
                "The carrier filtered the text. Review the wording and the sender with Twilio, then redrive.";
            case "30032", "30034" ->
                "The sending number is not registered. Complete Twilio's A2P 10DLC registration or toll-free verification, then redrive.";
            default ->
                cause.reason() == Reason.UNDELIVERABLE
                        ? "It did not arrive, and nobody else got this step." + CORRECT_THE_ADDRESS
                                + " Redrive only if the address works again."
                        : "The provider refused it, and its answer says why. Fix that and redrive, unless the address is at fault."
                                + CORRECT_THE_ADDRESS;
        };
    }
}
