-- Release 0.1.0 stored contract ids as they were written. A contract whose id is not in normal form keeps that id,
-- because its reminders' keys and its workflow's id depend on it. These are the ids by which it is found.
CREATE TABLE contract_aliases (
    alias       TEXT NOT NULL,
    tenant_id   TEXT NOT NULL,
    contract_id TEXT NOT NULL,
    PRIMARY KEY (alias, tenant_id)
);
