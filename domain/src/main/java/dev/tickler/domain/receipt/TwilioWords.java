package dev.tickler.domain.receipt;

import dev.tickler.domain.reminder.Receipt;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What Twilio's words mean for a reminder. The worker meets them in its log, and the starter in its callbacks. */
public final class TwilioWords {
    public static final String STATUS_PATH = "/webhooks/twilio/status";
    public static final int OPTED_OUT = 21610;

    private TwilioWords() {}

    /** Twilio warns that its delivery error codes change, so none of them marks a number as bad for good. */
    public static Receipt receipt(String status, @Nullable String sid, @Nullable Integer errorCode) {
        Receipt.News news = switch (status) {
            case "delivered", "read" -> Receipt.News.DELIVERED;
            case "failed", "undelivered", "canceled" ->
                Objects.equals(errorCode, OPTED_OUT) ? Receipt.News.OPTED_OUT : Receipt.News.FAILED;
            default -> Receipt.News.ACCEPTED;
        };
        return new Receipt(news, sid, "Twilio reports " + status + (errorCode == null ? "" : ", error " + errorCode));
    }
}
