-- What the order's own row forgets. It has no foreign key, whose lock would make writing it wait for the order.
CREATE TABLE order_marks (
    city_id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    pooled INTEGER NOT NULL DEFAULT 0,
    waiting_courier BIGINT,
    waiting_since BIGINT,
    ready_estimate BIGINT,
    arrival_estimate BIGINT,
    arrival_estimate_at_pickup BIGINT,
    PRIMARY KEY (city_id, order_id)
);

-- When an order was expected just before and just after an override that touched it or its route.
CREATE TABLE override_outlooks (
    city_id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    intervention_id BIGINT NOT NULL,
    predicted BIGINT,
    expected BIGINT,
    PRIMARY KEY (city_id, order_id, intervention_id)
);

-- Orders that could not be placed, since a dish was sold out.
CREATE TABLE stock_refusals (
    city_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    refusals INTEGER NOT NULL,
    PRIMARY KEY (city_id, at, restaurant_id)
);

-- The hours that a restaurant promised, and its pause, from each change to the next.
CREATE TABLE restaurant_terms (
    city_id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    since BIGINT NOT NULL,
    opening_hours TEXT NOT NULL,
    holidays TEXT NOT NULL,
    paused_until BIGINT NOT NULL,
    gone INTEGER NOT NULL,
    PRIMARY KEY (city_id, restaurant_id, since)
);

-- The orders that ended or changed since their block was filed. reports/archive.h describes these four tables.
CREATE TABLE unfiled_orders (
    city_id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    placed_at BIGINT NOT NULL,
    PRIMARY KEY (city_id, order_id, at)
);
CREATE INDEX unfiled_by_age ON unfiled_orders (city_id, at);

CREATE TABLE fact_blocks (
    city_id BIGINT NOT NULL,
    sheet TEXT NOT NULL,
    block BIGINT NOT NULL,
    facts INTEGER NOT NULL,
    first_second BIGINT NOT NULL,
    PRIMARY KEY (city_id, sheet, block)
);

CREATE TABLE fact_columns (
    city_id BIGINT NOT NULL,
    sheet TEXT NOT NULL,
    field TEXT NOT NULL,
    block BIGINT NOT NULL,
    cells TEXT NOT NULL,
    PRIMARY KEY (city_id, sheet, field, block)
);

-- The blocks that hold each day's facts. Days are counted from 1970 in UTC.
CREATE TABLE fact_days (
    city_id BIGINT NOT NULL,
    sheet TEXT NOT NULL,
    day BIGINT NOT NULL,
    first_block BIGINT NOT NULL,
    last_block BIGINT NOT NULL,
    PRIMARY KEY (city_id, sheet, day)
);

CREATE INDEX ended_shifts ON shifts (city_id, ended_at, started_at) WHERE ended_at IS NOT NULL;
CREATE INDEX paid_bills_of_city ON bills (city_id, closed_at) WHERE state = 'paid';

-- These keep live queues and pages of history from reading past rows that they will not show.
CREATE INDEX live_orders_by_restaurant ON orders (city_id, restaurant_id, id) WHERE closed_at IS NULL;
CREATE INDEX orders_by_courier ON orders (city_id, courier_id, id) WHERE courier_id IS NOT NULL;
CREATE INDEX lost_orders ON orders (city_id, status, id)
    WHERE status = 'rejected' OR status = 'cancelled' OR status = 'failed';
CREATE INDEX batch_decisions ON decisions (city_id, id) WHERE batch = 1;
CREATE INDEX settlements_by_time ON settlements (city_id, settled_at, id);
