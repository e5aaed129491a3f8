-- The first SQS copy of each dead letter's latest failure. The worker that made the dead letter and its workflow both
-- try to send that copy, and this row lets only one of them do it.
CREATE TABLE sqs_copies (
    reminder_id TEXT   NOT NULL PRIMARY KEY,
    failed_at   BIGINT NOT NULL,
    valid_until BIGINT NOT NULL, -- after this time, another copy may be sent
    message_id  TEXT             -- null while the copy is being sent
);
