-- Days are the city's own, as '2026-12-24'. A period is a month, as '2026-12', or an ISO week, as '2026-W52'.

-- Whoever writes a restaurant's entries holds this row's lock.
CREATE TABLE scorecards (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    entries BIGINT NOT NULL,
    checked_in_for TEXT NOT NULL,
    checked_in_at BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, id) REFERENCES restaurants
);
