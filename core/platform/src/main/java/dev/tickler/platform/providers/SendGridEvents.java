package dev.tickler.platform.providers;

import dev.tickler.domain.reminder.Receipt;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns SendGrid's events and statuses into receipts. The worker reads them in the log, and the starter in the webhook.
 */
public final class SendGridEvents {
    /** The custom argument that carries the idempotency key. */
    public static final String KEY_ARGUMENT = "idempotency_key";

    private SendGridEvents() {}

    /** Any event about a message shows that SendGrid took it. It retries a deferred one by itself. */
    public static Receipt event(String event, String type, String reason, String sgMessageId) {
        Receipt.Kind kind = switch (event) {
            case "delivered" -> Receipt.Kind.DELIVERED;
            case "bounce" -> type.equals("blocked") ? Receipt.Kind.FAILED : Receipt.Kind.HARD_BOUNCE;
            case "dropped" -> dropped(reason.toLowerCase(Locale.ROOT));
            default -> Receipt.Kind.ACCEPTED;
        };
        return new Receipt(
                kind,
                messageId(sgMessageId),
                event,
                "SendGrid reports " + event + (reason.isEmpty() ? "" : ": " + reason));
    }

    /** Tickler uses no unsubscribe groups, so a {@code group_unsubscribe} is always about other mail. */
    public static boolean isOptOut(String event) {
        return Set.of("unsubscribe", "spamreport").contains(event);
    }

    public static Receipt logEntry(String status, String sgMessageId) {
        Receipt.Kind kind = switch (status) {
            case "delivered" -> Receipt.Kind.DELIVERED;
            case "bounced" -> Receipt.Kind.HARD_BOUNCE;
            case "blocked", "dropped" -> Receipt.Kind.FAILED;
            default -> Receipt.Kind.ACCEPTED;
        };
        return new Receipt(kind, messageId(sgMessageId), status, "SendGrid's log shows it as " + status);
    }

    private static Receipt.Kind dropped(String reason) {
        if (reason.contains("unsubscribe") || reason.contains("spam report")) {
            return Receipt.Kind.OPTED_OUT;
        }
        return reason.contains("bounced address") || reason.equals("invalid")
                ? Receipt.Kind.HARD_BOUNCE
                : Receipt.Kind.FAILED;
    }

    /** The part before the dot is the {@code X-Message-Id} of the reply to the send. */
    private static @Nullable String messageId(String sgMessageId) {
        return sgMessageId.isEmpty() ? null : sgMessageId.split("\\.", 2)[0];
    }
}
