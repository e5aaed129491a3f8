package dev.tickler.store;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.receipt.SmsKeyword;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/**
 * The texts that people send back. Each is kept for an operator to read. A STOP or START applies to every tenant, and
 * is applied only once: Twilio's signature has no timestamp, so a replayed START could otherwise undo a later STOP.
 */
@Repository
public final class SmsReplyRepository {
    /**
     * One incoming text.
     *
     * @param id Twilio's message SID
     * @param effect what Tickler did about it; {@code none} means that it is for a person to act on
     */
    public record SmsReply(String id, Instant receivedAt, String phone, String text, SmsKeyword effect) {}

    private static final String ERASE = "UPDATE sms_replies SET phone = NULL, body = NULL, effect = NULL WHERE ";

    private final Database db;
    private final SuppressionRepository suppressions;
    private final InstantSource clock;

    SmsReplyRepository(Database db, SuppressionRepository suppressions, InstantSource clock) {
        this.db = db;
        this.suppressions = suppressions;
        this.clock = clock;
    }

    public void receive(String messageId, String phone, String text, SmsKeyword effect) {
        db.run(() -> {
            int added = db.sql("""
                    INSERT INTO sms_replies (message_id, received_at, phone, body, effect) VALUES (?, ?, ?, ?, ?)
                    ON CONFLICT DO NOTHING""")
                    // PostgreSQL cannot store a NUL.
                    .params(messageId, clock.millis(), phone, text.replace("\0", ""), effect.toString())
                    .update();
            if (added == 1) {
                switch (effect) {
                    case STOP -> suppressions.add(ContractKey.EVERY_TENANT, phone, Reason.OPTED_OUT);
                    case START -> suppressions.lift(ContractKey.EVERY_TENANT, phone, Reason.OPTED_OUT);
                    case NONE -> {}
                }
            }
        });
    }

    /** Newest first, starting after the reply with that id if one is given. A tenant sees the numbers it has texted. */
    public List<SmsReply> page(String tenantId, @Nullable String afterId, int limit) {
        return new WhereClause("phone IS NOT NULL")
                .and("""
                        EXISTS (SELECT 1 FROM reminders
                                WHERE address = sms_replies.phone AND tenant_id = ? AND attempts <> '[]')""", tenantId.equals(ContractKey.EVERY_TENANT) ? null : tenantId)
                .and(
                        "(received_at, message_id) < (SELECT received_at, message_id FROM sms_replies WHERE message_id = ?)",
                        afterId)
                .in(db, "SELECT * FROM sms_replies WHERE %s ORDER BY received_at DESC, message_id DESC LIMIT " + limit)
                .query((row, n) -> new SmsReply(
                        row.getString("message_id"),
                        Columns.instant(row, "received_at"),
                        row.getString("phone"),
                        row.getString("body"),
                        EnumCodes.parse(SmsKeyword.class, row.getString("effect"))))
                .list();
    }

    /** Erases the number and the text of one reply, and returns whether there was one. An opt-out stays in effect. */
    public boolean erase(String messageId) {
        return db.write(() -> db.sql(ERASE + "message_id = ? AND phone IS NOT NULL")
                        .param(messageId)
                        .update())
                == 1;
    }

    /** As {@link #erase}, for every reply from these addresses. It joins the caller's transaction. */
    public void eraseAllFrom(Collection<String> addresses) {
        db.write(() -> db.sql(ERASE + db.isAmong("phone"))
                .param(db.list(addresses.stream()))
                .update());
    }
}
