-- Runs on both PostgreSQL and SQLite. Instants are milliseconds since 1970, and dates are ISO text.
-- A contract is named 'tenant/contract id' throughout.

CREATE TABLE events (
    tenant_id   TEXT   NOT NULL,
    event_id    TEXT   NOT NULL,
    fingerprint TEXT   NOT NULL,
    received_at BIGINT NOT NULL,
    PRIMARY KEY (event_id, tenant_id)
);

CREATE TABLE contracts (
    id          TEXT    NOT NULL PRIMARY KEY,
    tenant_id   TEXT    NOT NULL,
    event_id    TEXT    NOT NULL,
    occurred_at TEXT    NOT NULL, -- ISO, at the sender's full precision, since it orders events
    cancelled   BOOLEAN NOT NULL,
    recurs      BOOLEAN NOT NULL,
    terms       TEXT,             -- JSON
    stops       TEXT    NOT NULL  -- JSON
);

CREATE TABLE reminders (
    id             TEXT   NOT NULL PRIMARY KEY,
    tenant_id      TEXT   NOT NULL,
    contract       TEXT   NOT NULL,
    renewal_date   TEXT   NOT NULL,
    step           TEXT   NOT NULL,
    channel        TEXT   NOT NULL,
    address        TEXT   NOT NULL,
    event_id       TEXT   NOT NULL,
    deadline       TEXT   NOT NULL,
    time_zone      TEXT   NOT NULL,
    step_at        BIGINT NOT NULL,
    due_at         BIGINT NOT NULL,
    superseded_at  BIGINT,
    withdrawn      TEXT,
    state          TEXT   NOT NULL,
    reason         TEXT,
    next_at        BIGINT,
    attempts       TEXT   NOT NULL, -- JSON
    failure_reason TEXT,
    failed_at      BIGINT
);
CREATE INDEX reminders_by_contract ON reminders (contract);
-- With the further columns, counting the coming days reads no rows.
CREATE INDEX pending_reminders ON reminders (due_at, tenant_id, channel, next_at) WHERE next_at IS NOT NULL;
CREATE INDEX paused_reminders ON reminders (tenant_id) WHERE reason = 'paused';
CREATE INDEX dead_letters ON reminders (failed_at, id) WHERE state = 'dead-lettered';

CREATE TABLE outbox (
    id           ${generated_key},
    kind         TEXT   NOT NULL,
    contract     TEXT   NOT NULL,
    reminder_id  TEXT,
    deadline     TEXT,
    reason       TEXT,
    needed_at    BIGINT NOT NULL,
    created_at   BIGINT NOT NULL,
    leased_until BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX outbox_by_urgency ON outbox (needed_at);

CREATE TABLE suppressions (
    address    TEXT   NOT NULL,
    tenant_id  TEXT   NOT NULL, -- '*' for every tenant
    reason     TEXT   NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (address, tenant_id, reason)
);

CREATE TABLE pauses (
    tenant_id TEXT   NOT NULL PRIMARY KEY, -- '*' for every tenant
    paused_at BIGINT NOT NULL
);

CREATE TABLE installation (
    name  TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE turns (
    channel     TEXT   NOT NULL PRIMARY KEY,
    taken_until BIGINT NOT NULL
);
