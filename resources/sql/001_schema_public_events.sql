-- Each order as each event left it. The log holds only new values, and a public event says what changed.
CREATE TABLE order_trail (
    city_id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    status TEXT NOT NULL,
    assignment TEXT NOT NULL,
    courier_id BIGINT,
    PRIMARY KEY (city_id, order_id, sequence)
);

-- The events at which a city was restored from a backup. From each on, a public event is numbered by its
-- sequence plus the leap, so that it never takes the id of one that was lost.
CREATE TABLE restores (
    city_id BIGINT NOT NULL REFERENCES cities,
    sequence BIGINT NOT NULL,
    leap BIGINT NOT NULL,
    PRIMARY KEY (city_id, sequence)
);

CREATE INDEX orders_by_restaurant ON orders (city_id, restaurant_id, id);
