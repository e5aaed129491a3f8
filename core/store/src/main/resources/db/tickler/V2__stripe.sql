-- What Stripe has told us. A contract needs both a subscription and its customer, and they arrive apart.

CREATE TABLE stripe_customers (
    tenant_id   TEXT    NOT NULL,
    id          TEXT    NOT NULL,
    history     TEXT,                           -- JSON; null while the id is all that we have
    known       BOOLEAN NOT NULL DEFAULT FALSE, -- from the customer itself, not just from an invoice
    had_address BOOLEAN NOT NULL DEFAULT FALSE,
    fetch_at    BIGINT  NOT NULL DEFAULT 0,
    PRIMARY KEY (tenant_id, id)
);
CREATE INDEX unknown_stripe_customers ON stripe_customers (fetch_at) WHERE NOT known;

CREATE TABLE stripe_subscriptions (
    tenant_id     TEXT   NOT NULL,
    id            TEXT   NOT NULL,
    customer_id   TEXT   NOT NULL,
    history       TEXT   NOT NULL, -- JSON
    revision      BIGINT NOT NULL,
    due_at        BIGINT,          -- when its contract must next be brought in line
    obstacle      TEXT,            -- why that could not be done
    waiting_since BIGINT,
    PRIMARY KEY (tenant_id, id)
);
CREATE INDEX stripe_subscriptions_by_customer ON stripe_subscriptions (tenant_id, customer_id);
CREATE INDEX due_stripe_subscriptions ON stripe_subscriptions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX waiting_stripe_subscriptions ON stripe_subscriptions (tenant_id, id) WHERE obstacle IS NOT NULL;
