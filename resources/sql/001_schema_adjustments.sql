-- Voids, substitutions and refunds. An order's lines and receipt stay as they were placed.
CREATE TABLE order_adjustments (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    line_number INTEGER NOT NULL,
    name TEXT NOT NULL,
    quantity INTEGER NOT NULL,
    substitute TEXT,
    amount BIGINT NOT NULL CHECK (amount >= 0),
    total BIGINT NOT NULL CHECK (total >= 0),
    payment TEXT NOT NULL,
    reason TEXT NOT NULL,
    actor TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES restaurants,
    FOREIGN KEY (city_id, order_id) REFERENCES orders
);
CREATE INDEX adjustments_by_order ON order_adjustments (city_id, order_id);
CREATE INDEX adjustments_by_time ON order_adjustments (city_id, restaurant_id, at);

-- A restaurant's own history, and its closing report.
CREATE INDEX closed_orders_by_restaurant ON orders (city_id, restaurant_id, closed_at) WHERE closed_at IS NOT NULL;
