-- A row for each courier who works by voice: where they last were, and the stops that they have been told.
-- A customer's door is never copied here. It is named by its order, and `lat` and `lon` are then the order's
-- restaurant, which stands in for the door once the customer is erased.
CREATE TABLE voice_shifts (
    city_id BIGINT NOT NULL,
    courier_id BIGINT NOT NULL,
    lat DOUBLE PRECISION NOT NULL,
    lon DOUBLE PRECISION NOT NULL,
    door_of BIGINT,
    placed_at BIGINT NOT NULL,
    told TEXT NOT NULL,
    PRIMARY KEY (city_id, courier_id),
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers,
    FOREIGN KEY (city_id, door_of) REFERENCES orders
);
