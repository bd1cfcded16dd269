CREATE TABLE conditions (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    zone_id BIGINT,
    label TEXT NOT NULL,
    extra BIGINT NOT NULL,
    slowdown BIGINT NOT NULL,
    radius DOUBLE PRECISION NOT NULL,
    roads TEXT NOT NULL,
    set_by TEXT NOT NULL,
    set_at BIGINT NOT NULL,
    until BIGINT NOT NULL,
    ended_at BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, zone_id) REFERENCES zones
);
CREATE INDEX live_conditions ON conditions (city_id, id) WHERE ended_at IS NULL;

-- Spares placing an order from reading the outline of every zone. West is the greater across the date line.
CREATE TABLE zone_bounds (
    city_id BIGINT NOT NULL,
    zone_id BIGINT NOT NULL,
    south DOUBLE PRECISION NOT NULL,
    north DOUBLE PRECISION NOT NULL,
    west DOUBLE PRECISION NOT NULL,
    east DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (city_id, zone_id),
    FOREIGN KEY (city_id, zone_id) REFERENCES zones
);
