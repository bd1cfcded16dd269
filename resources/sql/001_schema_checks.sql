-- One row for a city.
CREATE TABLE nightly_checks (
    city_id BIGINT NOT NULL REFERENCES cities,
    id BIGINT NOT NULL CHECK (id = 1),
    due_at BIGINT,
    asked INTEGER NOT NULL,
    started_at BIGINT,
    finished_at BIGINT,
    orders BIGINT NOT NULL,
    events BIGINT NOT NULL,
    problems TEXT NOT NULL,
    PRIMARY KEY (city_id, id)
);
