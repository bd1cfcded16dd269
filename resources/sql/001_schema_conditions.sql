CREATE TABLE conditions (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    zone_id BIGINT,
    label TEXT NOT NULL,
    extra BIGINT NOT NULL,
    slowdown BIGINT NOT NULL,
    radius DOUBLE PRECISION NOT NULL,
    road TEXT NOT NULL,
    set_by TEXT NOT NULL,
    set_at BIGINT NOT NULL,
    until BIGINT NOT NULL,
    ended_at BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, zone_id) REFERENCES zones
);
CREATE INDEX live_conditions ON conditions (city_id, id) WHERE ended_at IS NULL;
