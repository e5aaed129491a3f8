-- Each row gives one process a role until it expires. The starters use one to elect the leader that runs periodic jobs.
CREATE TABLE leases (
    name       TEXT   NOT NULL PRIMARY KEY,
    holder     TEXT   NOT NULL,
    expires_at BIGINT NOT NULL
);
