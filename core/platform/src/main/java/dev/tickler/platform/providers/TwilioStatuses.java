package dev.tickler.platform.providers;

import dev.tickler.domain.receipt.SmsKeyword;
import dev.tickler.domain.reminder.ErrorCodes;
import dev.tickler.domain.reminder.Receipt;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns Twilio's statuses and errors into receipts. The worker reads them in the log, and the starter in callbacks. */
public final class TwilioStatuses {
    public static final String STATUS_PATH = "/webhooks/twilio/status";
    public static final int OPTED_OUT = 21610;

    /** The sender cannot text this number. That is true of all numbers if the sender is wrong, or of one country's. */
    public static final Set<Integer> SENDER_CANNOT_REACH = Set.of(21606, 21659, 21703);

    private static final int QUEUE_OVERFLOW = 30001;

    /** The account is suspended, a toll-free sender is not verified, or a US sender is not registered for 10DLC. */
    private static final Set<Integer> SENDER_NOT_ALLOWED = Set.of(30002, 30032, 30034);

    private TwilioStatuses() {}

    /** Twilio warns that its delivery error codes change, so none of them suppresses a number permanently. */
    public static Receipt receipt(String status, @Nullable String sid, @Nullable Integer errorCode) {
        Receipt.Kind kind = switch (status) {
            case "delivered", "read" -> Receipt.Kind.DELIVERED;
            case "failed", "undelivered", "canceled" -> failure(Objects.requireNonNullElse(errorCode, 0));
            default -> Receipt.Kind.ACCEPTED;
        };
        String answer = "Twilio reports " + status + (errorCode == null ? "" : ", error " + errorCode);
        String code = String.valueOf(errorCode);
        return new Receipt(kind, sid, errorCode != null && ErrorCodes.isSafe(code) ? code : status, answer);
    }

    /** Twilio's {@code OptOutType}, if it sends one, counts instead of the text, since it knows the account's keywords. */
    public static SmsKeyword keyword(String optOutType, String text) {
        return SmsKeyword.of(optOutType.isEmpty() ? text : optOutType);
    }

    private static Receipt.Kind failure(int code) {
        return switch (code) {
            case OPTED_OUT -> Receipt.Kind.OPTED_OUT;
            case QUEUE_OVERFLOW -> Receipt.Kind.NOT_SENT;
            default ->
                SENDER_NOT_ALLOWED.contains(code) || SENDER_CANNOT_REACH.contains(code)
                        ? Receipt.Kind.REJECTED
                        : Receipt.Kind.FAILED;
        };
    }
}
