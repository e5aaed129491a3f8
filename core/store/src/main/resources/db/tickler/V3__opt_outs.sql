-- The STOP and START texts that have been acted on, by Twilio's message SID.
CREATE TABLE sms_replies (
    message_id  TEXT   NOT NULL PRIMARY KEY,
    received_at BIGINT NOT NULL
);
