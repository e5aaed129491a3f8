-- Each renewal with its coverage. A row is derived from its contract, and is written in the same transaction.
CREATE TABLE renewals (
    contract         TEXT   NOT NULL,
    renewal_date     TEXT   NOT NULL,
    tenant_id        TEXT   NOT NULL,
    deadline         TEXT   NOT NULL,
    time_zone        TEXT   NOT NULL,
    passes_at        BIGINT NOT NULL, -- when the renewal date ends
    owner            TEXT,
    coverage         TEXT   NOT NULL,
    reason           TEXT,
    acknowledged_at  BIGINT,
    next_reminder_at BIGINT,
    review_at        BIGINT,          -- when the deadline ends; null once the row shows that it has
    PRIMARY KEY (contract, renewal_date)
);
CREATE INDEX renewals_to_review ON renewals (review_at) WHERE review_at IS NOT NULL;

-- Contracts to plan again, because something that many of them share has changed or a burst left no time for it.
CREATE TABLE reviews (
    id       ${generated_key},
    contract TEXT   NOT NULL,
    due_at   BIGINT NOT NULL DEFAULT 0
);

-- A starter works through this queue before it answers any request, which fills the table of renewals.
INSERT INTO reviews (contract) SELECT id FROM contracts WHERE terms IS NOT NULL AND NOT cancelled;

-- Each worker counts its own writes here, and so notices when the database has lost some.
CREATE TABLE workers (
    id       TEXT   NOT NULL PRIMARY KEY,
    channels TEXT   NOT NULL, -- those that it has a provider for, separated by commas
    sequence BIGINT NOT NULL,
    seen_at  BIGINT NOT NULL
);

-- The contracts that are stored already arrived no later than now.
ALTER TABLE contracts ADD COLUMN received_at BIGINT NOT NULL DEFAULT ${now};

ALTER TABLE contracts ADD COLUMN erased BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE contracts SET erased = TRUE
WHERE terms IS NULL AND id IN (SELECT tenant_id || '/' || contract_id FROM audit WHERE action = 'erase');

ALTER TABLE reminders ADD COLUMN repeat INTEGER NOT NULL DEFAULT 0;
CREATE INDEX reminders_by_address ON reminders (address, contract);
