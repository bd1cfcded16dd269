-- The hash of the device id that a courier's tracker app sends.
CREATE TABLE trackers (
    city_id BIGINT NOT NULL,
    courier_id BIGINT NOT NULL,
    hash TEXT NOT NULL,
    PRIMARY KEY (city_id, courier_id),
    UNIQUE (city_id, hash),
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers
);
