CREATE TABLE api_keys (
    name       TEXT   NOT NULL PRIMARY KEY,
    hash       TEXT   NOT NULL UNIQUE,
    role       TEXT   NOT NULL,
    tenant_id  TEXT   NOT NULL, -- '*' for every tenant
    created_at BIGINT NOT NULL,
    revoked_at BIGINT
);

-- The console's sessions, and the one-time links that begin one.
CREATE TABLE passes (
    hash       TEXT   NOT NULL PRIMARY KEY,
    key_name   TEXT   NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE audit (
    id          ${generated_key},
    done_at     BIGINT NOT NULL,
    actor       TEXT   NOT NULL,
    action      TEXT   NOT NULL,
    tenant_id   TEXT   NOT NULL, -- '*' for what concerns no single tenant
    contract_id TEXT,
    reminder_id TEXT,
    detail      TEXT
);
CREATE INDEX audit_by_tenant ON audit (tenant_id, id);
CREATE INDEX audit_by_reminder ON audit (reminder_id) WHERE reminder_id IS NOT NULL;

-- Decisions on dead letters that were made in bulk, each waiting for its turn to be signalled.
CREATE TABLE orders (
    reminder_id  TEXT   NOT NULL PRIMARY KEY,
    tenant_id    TEXT   NOT NULL,
    failed_at    BIGINT NOT NULL,
    decision     TEXT   NOT NULL,
    actor        TEXT   NOT NULL,
    due_at       BIGINT NOT NULL,
    leased_until BIGINT NOT NULL
);
CREATE INDEX orders_by_turn ON orders (due_at);

-- What a search looks through. It has no index, since no portable one finds part of a word.
ALTER TABLE contracts ADD COLUMN keywords TEXT NOT NULL DEFAULT '';
