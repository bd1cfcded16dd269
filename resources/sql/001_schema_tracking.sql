-- The secret that a city's tracking tokens and delivery PINs follow from.
CREATE TABLE tracking_keys (
    city_id BIGINT PRIMARY KEY REFERENCES cities,
    secret TEXT NOT NULL
);

-- An order has a row once a PIN is tried or a photo is sent. The photo is erasable.
CREATE TABLE proofs (
    city_id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    wrong_pins INTEGER NOT NULL,
    photo TEXT NOT NULL,
    PRIMARY KEY (city_id, order_id),
    FOREIGN KEY (city_id, order_id) REFERENCES orders
);

CREATE UNIQUE INDEX orders_with_restaurant ON orders (city_id, id, restaurant_id);

-- The keys allow one review of an order, of its own restaurant, once it has moved to delivered. The comment is
-- erasable.
CREATE TABLE reviews (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    order_number INTEGER NOT NULL,
    order_status TEXT NOT NULL DEFAULT 'delivered' CHECK (order_status = 'delivered'),
    restaurant_id BIGINT NOT NULL,
    rating INTEGER NOT NULL CHECK (rating BETWEEN 1 AND 5),
    comment TEXT NOT NULL,
    at BIGINT NOT NULL,
    edited_at BIGINT,
    edited_by TEXT,
    PRIMARY KEY (city_id, id),
    UNIQUE (city_id, order_id),
    FOREIGN KEY (city_id, order_id, restaurant_id) REFERENCES orders (city_id, id, restaurant_id),
    FOREIGN KEY (city_id, order_id, order_status) REFERENCES order_moves
);
CREATE INDEX reviews_by_restaurant ON reviews (city_id, restaurant_id, id);

-- The orders whose reviews operations staff have edited or removed, and who last did.
CREATE TABLE moderated_reviews (
    city_id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    staff TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (city_id, order_id),
    FOREIGN KEY (city_id, order_id) REFERENCES orders
);
