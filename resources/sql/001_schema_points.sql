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

CREATE TABLE point_entries (
    city_id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    date TEXT NOT NULL,
    task TEXT NOT NULL,
    order_id BIGINT,
    order_number INTEGER NOT NULL,
    points INTEGER NOT NULL,
    reason TEXT NOT NULL,
    span BIGINT NOT NULL,
    takes_back INTEGER NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (city_id, restaurant_id, number),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES scorecards,
    FOREIGN KEY (city_id, order_id) REFERENCES orders,
    CONSTRAINT only_taking_back_is_negative CHECK (points >= 0 OR takes_back = 1)
);
-- A task has one entry for its order or its day, and at most one more that takes it back.
CREATE UNIQUE INDEX one_entry_for_an_order ON point_entries (city_id, order_id, task, takes_back)
    WHERE order_id IS NOT NULL;
CREATE UNIQUE INDEX one_entry_for_a_day ON point_entries (city_id, restaurant_id, date, task, takes_back)
    WHERE order_id IS NULL;
CREATE INDEX late_check_ins ON point_entries (city_id, at) WHERE reason = 'checked_in_late';

-- These two are sums of the entries, written with them.
CREATE TABLE point_days (
    city_id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    date TEXT NOT NULL,
    task TEXT NOT NULL,
    points BIGINT NOT NULL,
    done INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    PRIMARY KEY (city_id, restaurant_id, date, task),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES scorecards
);

CREATE TABLE point_balances (
    city_id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (city_id, restaurant_id, period),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES scorecards
);

-- The last day that the boards count. Whoever writes seats or boards holds this row's lock.
CREATE TABLE board_runs (
    city_id BIGINT PRIMARY KEY REFERENCES cities,
    through TEXT NOT NULL
);

-- Whose board a restaurant is on, and when. Zone 0 is all that lies outside the zones.
CREATE TABLE board_seats (
    city_id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    first_day TEXT NOT NULL,
    last_day TEXT NOT NULL,
    zone_id BIGINT NOT NULL,
    PRIMARY KEY (city_id, restaurant_id, first_day)
);

CREATE TABLE boards (
    city_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    zone_id BIGINT NOT NULL,
    through TEXT NOT NULL,
    size INTEGER NOT NULL,
    PRIMARY KEY (city_id, period, zone_id)
);

-- Both keys begin with the board, so that rewriting one touches a few neighbouring pages.
CREATE TABLE board_rows (
    city_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    zone_id BIGINT NOT NULL,
    position BIGINT NOT NULL,
    rank INTEGER NOT NULL,
    restaurant_id BIGINT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (city_id, period, zone_id, position)
);
CREATE UNIQUE INDEX board_rows_by_restaurant ON board_rows (city_id, period, zone_id, restaurant_id);

-- Entries written after their day had ended, whose boards have yet to be corrected.
CREATE TABLE late_points (
    city_id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    date TEXT NOT NULL,
    PRIMARY KEY (city_id, restaurant_id, date)
);
