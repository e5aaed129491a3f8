package dev.tickler.store;

import dev.tickler.domain.reminder.Reason;
import java.time.InstantSource;

/**
 * Acts on STOP and START, for every tenant and once for each text. Twilio signs no time, so nothing else would keep a
 * replayed START from undoing a later STOP.
 */
public final class SmsReplies {
    private final Database db;
    private final Suppressions suppressions;
    private final InstantSource clock;

    SmsReplies(Database db, Suppressions suppressions, InstantSource clock) {
        this.db = db;
        this.suppressions = suppressions;
        this.clock = clock;
    }

    public void stop(String messageId, String phone) {
        once(messageId, () -> suppressions.add(Store.EVERY_TENANT, phone, Reason.OPTED_OUT));
    }

    public void start(String messageId, String phone) {
        once(messageId, () -> suppressions.lift(Store.EVERY_TENANT, phone, Reason.OPTED_OUT));
    }

    private void once(String messageId, Runnable action) {
        db.run(() -> {
            int added = db.sql("INSERT INTO sms_replies (message_id, received_at) VALUES (?, ?) ON CONFLICT DO NOTHING")
                    .params(messageId, clock.millis())
                    .update();
            if (added == 1) {
                action.run();
            }
        });
    }
}
