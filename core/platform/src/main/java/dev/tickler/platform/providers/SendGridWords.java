package dev.tickler.platform.providers;

import dev.tickler.domain.reminder.Receipt;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What SendGrid's words mean for a reminder. The worker meets them in its log, and the starter in its webhook. */
public final class SendGridWords {
    /** The custom argument that carries the idempotency key. */
    public static final String KEY_ARGUMENT = "idempotency_key";

    private SendGridWords() {}

    /** Any event about a message shows that SendGrid took it. It retries a deferred one by itself. */
    public static Receipt event(String event, String type, String reason, String sgMessageId) {
        Receipt.News news = switch (event) {
            case "delivered" -> Receipt.News.DELIVERED;
            case "bounce" -> type.equals("blocked") ? Receipt.News.FAILED : Receipt.News.HARD_BOUNCE;
            case "dropped" -> dropped(reason.toLowerCase(Locale.ROOT));
            default -> Receipt.News.ACCEPTED;
        };
        return new Receipt(
                news, messageId(sgMessageId), "SendGrid reports " + event + (reason.isEmpty() ? "" : ": " + reason));
    }

    /** Tickler uses no unsubscribe groups, so a {@code group_unsubscribe} is always about other mail. */
    public static boolean isOptOut(String event) {
        return Set.of("unsubscribe", "spamreport").contains(event);
    }

    public static Receipt logEntry(String status, String sgMessageId) {
        Receipt.News news = switch (status) {
            case "delivered" -> Receipt.News.DELIVERED;
            case "bounced" -> Receipt.News.HARD_BOUNCE;
            case "blocked", "dropped" -> Receipt.News.FAILED;
            default -> Receipt.News.ACCEPTED;
        };
        return new Receipt(news, messageId(sgMessageId), "SendGrid's log shows it as " + status);
    }

    private static Receipt.News dropped(String reason) {
        if (reason.contains("unsubscribe") || reason.contains("spam report")) {
            return Receipt.News.OPTED_OUT;
        }
        return reason.contains("bounced address") || reason.equals("invalid")
                ? Receipt.News.HARD_BOUNCE
                : Receipt.News.FAILED;
    }

    /** The part before the dot is the {@code X-Message-Id} of the reply to the send. */
    private static @Nullable String messageId(String sgMessageId) {
        return sgMessageId.isEmpty() ? null : sgMessageId.split("\\.", 2)[0];
    }
}
