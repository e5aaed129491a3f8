-- Indexes for the lists of renewals and reminders. Each begins with columns that have few values and goes on in the
-- list's order. KeysetQuery reads one range for each of those values, so a count or a page reads only the index.
CREATE INDEX renewals_by_coverage ON renewals (coverage, deadline, contract, renewal_date, passes_at, tenant_id, reason, owner);

CREATE INDEX reminders_by_state ON reminders (state, channel, due_at, id);
CREATE INDEX reminders_by_tenant ON reminders (tenant_id, state, channel, due_at, id);
CREATE INDEX reminders_by_reason ON reminders (reason, state, channel, due_at, id, tenant_id) WHERE reason IS NOT NULL;

-- The indexes above do the work of these two.
DROP INDEX pending_reminders;
DROP INDEX paused_reminders;

-- How many reminders fall due on each day. Counting a million index entries would be too slow for a list's total.
CREATE TABLE reminder_counts (
    tenant_id TEXT   NOT NULL, -- '*' for the sum of all tenants
    day       BIGINT NOT NULL, -- days since 1970, in UTC
    state     TEXT   NOT NULL,
    channel   TEXT   NOT NULL,
    reason    TEXT   NOT NULL, -- empty for none
    amount    BIGINT NOT NULL,
    PRIMARY KEY (tenant_id, day, state, channel, reason)
);

-- What has yet to be added to those counts.
CREATE TABLE reminder_count_changes (
    id        ${generated_key},
    tenant_id TEXT   NOT NULL,
    day       BIGINT NOT NULL,
    state     TEXT   NOT NULL,
    channel   TEXT   NOT NULL,
    reason    TEXT   NOT NULL,
    amount    BIGINT NOT NULL
);

INSERT INTO reminder_count_changes (tenant_id, day, state, channel, reason, amount)
SELECT tenant_id, due_at / 86400000, state, channel, coalesce(reason, ''), count(*) FROM reminders GROUP BY 1, 2, 3, 4, 5;
