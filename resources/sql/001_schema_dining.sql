CREATE TABLE visits (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    tables TEXT NOT NULL,
    guests INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    version INTEGER NOT NULL,
    booking_id BIGINT,
    seated_by TEXT NOT NULL,
    seated_at BIGINT NOT NULL,
    bill_asked_at BIGINT,
    waiter_called_at BIGINT,
    joined_to BIGINT,
    closed_at BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES restaurants,
    FOREIGN KEY (city_id, joined_to) REFERENCES visits
);
CREATE INDEX live_visits ON visits (city_id, id) WHERE closed_at IS NULL;

-- Erasable: a visit's free text.
CREATE TABLE visit_details (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    notes TEXT NOT NULL,
    line_notes TEXT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, id) REFERENCES visits
);

CREATE TABLE visit_items (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    visit_id BIGINT NOT NULL,
    line_number INTEGER NOT NULL,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    course INTEGER NOT NULL,
    dish_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    options TEXT NOT NULL,
    quantity INTEGER NOT NULL,
    unit_price BIGINT NOT NULL,
    tax_rate BIGINT NOT NULL,
    state TEXT NOT NULL,
    held INTEGER NOT NULL,
    comped INTEGER NOT NULL,
    reason TEXT,
    by_guest INTEGER NOT NULL,
    placed_at BIGINT NOT NULL,
    ready_at BIGINT,
    ended_at BIGINT,
    closed INTEGER NOT NULL,
    PRIMARY KEY (city_id, id),
    UNIQUE (city_id, visit_id, line_number),
    FOREIGN KEY (city_id, visit_id) REFERENCES visits,
    FOREIGN KEY (city_id, dish_id) REFERENCES dishes
);
CREATE INDEX live_visit_items ON visit_items (city_id, id) WHERE closed = 0;

CREATE TABLE dining_tables (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    area TEXT NOT NULL,
    seats INTEGER NOT NULL,
    spot TEXT NOT NULL,
    state TEXT NOT NULL,
    since BIGINT NOT NULL,
    visit_id BIGINT,
    booking_id BIGINT,
    removed INTEGER NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES restaurants,
    FOREIGN KEY (city_id, visit_id) REFERENCES visits,
    CONSTRAINT table_has_its_party CHECK ((visit_id IS NOT NULL) = (state IN ('occupied', 'billing'))),
    CONSTRAINT table_has_its_booking CHECK ((booking_id IS NOT NULL) = (state = 'reserved'))
);
CREATE INDEX tables_by_restaurant ON dining_tables (city_id, restaurant_id) WHERE removed = 0;
CREATE INDEX tables_by_visit ON dining_tables (city_id, visit_id) WHERE visit_id IS NOT NULL;

CREATE TABLE bookings (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    guests INTEGER NOT NULL,
    starts_at BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES restaurants,
    FOREIGN KEY (city_id, table_id) REFERENCES dining_tables
);
CREATE INDEX live_bookings ON bookings (city_id, table_id) WHERE state = 'expected';

-- Erasable: all that is personal about a booking.
CREATE TABLE booking_details (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    phone TEXT NOT NULL,
    note TEXT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, id) REFERENCES bookings
);
