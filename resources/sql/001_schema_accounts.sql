CREATE TABLE accounts (
    city_id BIGINT NOT NULL REFERENCES cities,
    id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    login TEXT,
    restaurant_id BIGINT,
    courier_id BIGINT,
    added_at BIGINT NOT NULL,
    secrets_version INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    all_cities INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (city_id, id),
    UNIQUE (city_id, login),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES restaurants,
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers
);

-- Of a password, a key or a code there is only a hash.
CREATE TABLE account_passwords (
    city_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    hash TEXT NOT NULL,
    PRIMARY KEY (city_id, account_id),
    FOREIGN KEY (city_id, account_id) REFERENCES accounts
);

CREATE TABLE account_keys (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    hash TEXT NOT NULL,
    origin TEXT NOT NULL,
    device TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (city_id, id),
    UNIQUE (city_id, hash),
    FOREIGN KEY (city_id, account_id) REFERENCES accounts
);
CREATE INDEX account_keys_by_account ON account_keys (city_id, account_id, id);

CREATE TABLE pairing_codes (
    city_id BIGINT NOT NULL,
    account_id BIGINT NOT NULL,
    hash TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (city_id, account_id),
    UNIQUE (city_id, hash),
    FOREIGN KEY (city_id, account_id) REFERENCES accounts
);

CREATE TABLE sharing (
    city_id BIGINT NOT NULL PRIMARY KEY REFERENCES cities,
    settings TEXT NOT NULL
);

-- Signing needs the secret itself.
CREATE TABLE webhooks (
    city_id BIGINT NOT NULL REFERENCES cities,
    id BIGINT NOT NULL,
    url TEXT NOT NULL,
    description TEXT NOT NULL,
    types TEXT NOT NULL,
    secret TEXT NOT NULL,
    pause TEXT,
    queued_to BIGINT NOT NULL,
    added_at BIGINT NOT NULL,
    delivered_at BIGINT,
    PRIMARY KEY (city_id, id)
);

-- A delivery is pending for as long as it has a next_at.
CREATE TABLE webhook_deliveries (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    webhook_id BIGINT NOT NULL,
    message_id TEXT NOT NULL,
    type TEXT NOT NULL,
    body TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    queued_at BIGINT NOT NULL,
    tried_at BIGINT,
    next_at BIGINT,
    status INTEGER,
    fault TEXT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, webhook_id) REFERENCES webhooks
);
CREATE INDEX webhook_deliveries_by_webhook ON webhook_deliveries (city_id, webhook_id, id);
CREATE INDEX webhook_deliveries_due ON webhook_deliveries (city_id, webhook_id, next_at, id)
    WHERE next_at IS NOT NULL;
CREATE INDEX webhook_deliveries_over ON webhook_deliveries (city_id, webhook_id, tried_at, id)
    WHERE next_at IS NULL;
