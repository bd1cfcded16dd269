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
    PRIMARY KEY (city_id, id),
    UNIQUE (city_id, login),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES restaurants,
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers
);
