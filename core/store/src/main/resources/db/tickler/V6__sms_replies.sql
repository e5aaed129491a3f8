-- What people text back, for an operator to read. These are null once a reply is erased, and for replies that arrived
-- before they were kept. The row stays, so that a replayed text is still recognised.
ALTER TABLE sms_replies ADD COLUMN phone TEXT;
ALTER TABLE sms_replies ADD COLUMN body TEXT;
ALTER TABLE sms_replies ADD COLUMN effect TEXT;
CREATE INDEX sms_replies_by_time ON sms_replies (received_at, message_id) WHERE phone IS NOT NULL;
CREATE INDEX sms_replies_by_phone ON sms_replies (phone);

-- Read before each email, to decide whether it must bypass SendGrid's bounce list.
CREATE INDEX bounced_addresses ON reminders (address, tenant_id)
    WHERE reason = 'address-bounced' OR failure_reason = 'undeliverable';
