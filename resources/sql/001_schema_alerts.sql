CREATE TABLE alert_marks (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    alert TEXT NOT NULL,
    claimed_by TEXT,
    claimed_until BIGINT,
    snoozed_until BIGINT,
    marked_at BIGINT NOT NULL,
    PRIMARY KEY (city_id, id),
    UNIQUE (city_id, alert)
);
