package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What dead letters have in common that one fix would mend.
 *
 * @param code the gist of the provider's last answer, with nothing personal in it: Twilio's error code, or else such as
 *     {@code http-429}, {@code bounce} or {@code no-answer}
 */
public record FailureCause(Reason reason, Channel channel, String code) {
    public static final List<Reason> REASONS = List.of(
            Reason.RETRIES_EXHAUSTED,
            Reason.REJECTED,
            Reason.OUTCOME_UNKNOWN,
            Reason.DEADLINE_PASSED,
            Reason.UNDELIVERABLE);

    private record Gist(Pattern answer, String code) {
        Gist(String answer, String code) {
            this(Pattern.compile(answer + ".*", Pattern.DOTALL), code);
        }
    }

    /** The first that fits counts. */
    private static final List<Gist> GISTS = List.of(
            new Gist("(?:HTTP \\d+:|Twilio reports \\w+,) error (\\d{1,6})\\b", "$1"),
            new Gist("HTTP (\\d{3})", "http-$1"),
            new Gist("(?:\\w+ reports|SendGrid's log shows it as) (\\w+)", "$1"),
            new Gist("Could not connect", "no-connection"),
            new Gist("No answer", "no-answer"),
            new Gist("The message could not be written", "not-written"),
            new Gist("The worker stopped", "worker-stopped"));

    private static final String CORRECT_IT =
            " Send the contract again with a corrected address, which closes the dead letter.";

    public static FailureCause of(Reminder deadLetter) {
        String answer = deadLetter.attempts().isEmpty()
                ? ""
                : deadLetter.attempts().getLast().answer();
        return new FailureCause(deadLetter.failure().reason(), deadLetter.key().channel(), codeIn(answer));
    }

    /** Reduces a provider's answer, which can quote an address, to a code that is safe to show anywhere. */
    public static String codeIn(String answer) {
        return GISTS.stream()
                .filter(gist -> gist.answer().matcher(answer).matches())
                .map(gist -> gist.answer().matcher(answer).replaceFirst(gist.code()))
                .findFirst()
                .orElse("none");
    }

    /** What to do about it. */
    public String advice() {
        return switch (reason) {
            case DEADLINE_PASSED -> DeadLetterDecisions.Objection.DEADLINE_PASSED.words();
            case OUTCOME_UNKNOWN ->
                "The provider may have sent it. Look in the provider's own log: discard it if it is there, and otherwise redrive it, confirming that it may duplicate.";
            case RETRIES_EXHAUSTED -> adviceOnFailedAttempts();
            default -> adviceOnRefusal();
        };
    }

    private String adviceOnFailedAttempts() {
        return switch (code) {
            case "http-429", "20429", "21611", "30001" ->
                "The provider was limiting the rate. Redrive at a pace that your account allows.";
            case "no-connection" -> "The workers could not reach the provider. Check their network, then redrive.";
            default ->
                "The provider did not take it in " + SendRetryPolicy.MAX_ATTEMPTS
                        + " attempts. Redrive once it is well again.";
        };
    }

    private String adviceOnRefusal() {
        return switch (code) {
            case "21211", "21614", "30005", "30006" -> "The number is wrong, or cannot take texts." + CORRECT_IT;
            case "21408" ->
                "Twilio may not text this country. Allow it in the account's geo permissions, then redrive.";
            case "21608" -> "A Twilio trial account texts only verified numbers. Verify it or upgrade, then redrive.";
            case "21606", "21659", "21703" ->
                "The sender cannot text this number's country, or is not this account's. Check the sender in Twilio, then redrive.";
            case "not-written" ->
                "Tickler could not write the message, and called no provider. Fix the template or the contract's fields, then redrive.";
            case "30002" -> "The Twilio account is suspended. Have Twilio restore it, then redrive.";
            case "30003" -> "The phone was off or out of reach. Redrive later.";
            case "30007" ->
                "The carrier filtered the text. Review the wording and the sender with Twilio, then redrive.";
            case "30032", "30034" ->
                "The sending number is not registered. Complete Twilio's A2P 10DLC registration or toll-free verification, then redrive.";
            default ->
                reason == Reason.UNDELIVERABLE
                        ? "It did not arrive, and nobody else got this step." + CORRECT_IT
                                + " Redrive only if the address works again."
                        : "The provider refused it, and its answer says why. Mend that and redrive, unless the address is at fault."
                                + CORRECT_IT;
        };
    }
}
