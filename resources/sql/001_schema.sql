-- Times are milliseconds since 1970, money is minor units of the city's currency, rates are millionths, flags
-- are 0 or 1, and lists and records are JSON.

CREATE TABLE cities (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    currency TEXT NOT NULL,
    country TEXT NOT NULL,
    settings TEXT NOT NULL,
    map_version INTEGER NOT NULL
);

-- The last id of each table, the last event's sequence, and each day's last order number.
CREATE TABLE counters (
    city_id BIGINT NOT NULL REFERENCES cities,
    name TEXT NOT NULL,
    value BIGINT NOT NULL,
    PRIMARY KEY (city_id, name)
);

CREATE TABLE events (
    city_id BIGINT NOT NULL,
    sequence BIGINT NOT NULL,
    at BIGINT NOT NULL,
    actor TEXT NOT NULL,
    request_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    format INTEGER NOT NULL,
    changes TEXT NOT NULL,
    PRIMARY KEY (city_id, sequence)
);

CREATE TABLE requests (
    city_id BIGINT NOT NULL,
    request_id TEXT NOT NULL,
    caller TEXT NOT NULL,
    at BIGINT NOT NULL,
    fingerprint BIGINT NOT NULL,
    refused INTEGER NOT NULL,
    reply TEXT NOT NULL,
    PRIMARY KEY (city_id, request_id, caller)
);
CREATE INDEX requests_by_age ON requests (city_id, at);

CREATE TABLE timers (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (city_id, id),
    UNIQUE (city_id, kind, subject)
);

-- What the engine has learned of kitchens, couriers and traffic. It can always be learned again.
CREATE TABLE lessons (
    city_id BIGINT NOT NULL REFERENCES cities,
    topic TEXT NOT NULL,
    saved_at BIGINT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (city_id, topic)
);

CREATE TABLE zones (
    city_id BIGINT NOT NULL REFERENCES cities,
    id BIGINT NOT NULL,
    name TEXT NOT NULL,
    rings TEXT NOT NULL,
    delivery_fee BIGINT CHECK (delivery_fee >= 0),
    minimum_order BIGINT NOT NULL CHECK (minimum_order >= 0),
    paused_until BIGINT,
    dispatch_mode TEXT,
    removed INTEGER NOT NULL,
    version BIGINT NOT NULL,
    PRIMARY KEY (city_id, id)
);

CREATE TABLE restaurants (
    city_id BIGINT NOT NULL REFERENCES cities,
    id BIGINT NOT NULL,
    name TEXT NOT NULL,
    location_lat DOUBLE PRECISION NOT NULL,
    location_lon DOUBLE PRECISION NOT NULL,
    address TEXT NOT NULL,
    cuisine TEXT NOT NULL,
    prep_time BIGINT NOT NULL,
    auto_accept INTEGER NOT NULL,
    tax_included INTEGER NOT NULL,
    packaging_fee BIGINT NOT NULL,
    paused_until BIGINT,
    phone TEXT NOT NULL,
    opening_hours TEXT NOT NULL,
    rating_sum INTEGER NOT NULL,
    rating_count INTEGER NOT NULL,
    gone INTEGER NOT NULL,
    busy_until BIGINT,
    busy_extra BIGINT NOT NULL,
    service_charge BIGINT NOT NULL,
    paces_tickets INTEGER NOT NULL,
    on_storefront INTEGER NOT NULL,
    holidays TEXT NOT NULL,
    day_starts_at BIGINT NOT NULL,
    PRIMARY KEY (city_id, id)
);

CREATE TABLE printers (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    host TEXT NOT NULL,
    port INTEGER NOT NULL,
    columns INTEGER NOT NULL,
    code_page TEXT NOT NULL,
    receipts INTEGER NOT NULL,
    every_order INTEGER NOT NULL,
    fault TEXT,
    fault_since BIGINT,
    removed INTEGER NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES restaurants
);

CREATE TABLE stations (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    mode TEXT NOT NULL,
    printer_id BIGINT,
    removed INTEGER NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES restaurants,
    FOREIGN KEY (city_id, printer_id) REFERENCES printers
);
CREATE UNIQUE INDEX stations_by_name ON stations (city_id, restaurant_id, name) WHERE removed = 0;
CREATE INDEX stations_by_restaurant ON stations (city_id, restaurant_id, id);

CREATE TABLE dishes (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    station_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    category TEXT NOT NULL,
    price BIGINT NOT NULL CHECK (price >= 0),
    tax_rate BIGINT NOT NULL,
    allergens TEXT NOT NULL,
    option_groups TEXT NOT NULL,
    stock INTEGER CHECK (stock >= 0),
    sold_out INTEGER NOT NULL,
    removed INTEGER NOT NULL,
    description TEXT NOT NULL,
    position INTEGER NOT NULL,
    daily_stock INTEGER CHECK (daily_stock > 0),
    sold_out_until BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES restaurants,
    FOREIGN KEY (city_id, station_id) REFERENCES stations
);
CREATE INDEX dishes_by_restaurant ON dishes (city_id, restaurant_id);

-- Erasable: an erased customer keeps nothing but the id.
CREATE TABLE customers (
    city_id BIGINT NOT NULL REFERENCES cities,
    id BIGINT NOT NULL,
    name TEXT NOT NULL,
    phone TEXT,
    address TEXT NOT NULL DEFAULT '',
    location_lat DOUBLE PRECISION,
    location_lon DOUBLE PRECISION,
    note TEXT NOT NULL DEFAULT '',
    search_text TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (city_id, id),
    UNIQUE (city_id, phone)
);

CREATE TABLE couriers (
    city_id BIGINT NOT NULL REFERENCES cities,
    id BIGINT NOT NULL,
    name TEXT NOT NULL,
    phone TEXT NOT NULL,
    vehicle TEXT NOT NULL,
    capacity INTEGER CHECK (capacity > 0),
    dedicated_to BIGINT,
    on_shift INTEGER NOT NULL,
    shift_ends_at BIGINT,
    by_voice INTEGER NOT NULL,
    tracker_set_at BIGINT,
    removed INTEGER NOT NULL,
    break_until BIGINT,
    vehicle_label TEXT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, dedicated_to) REFERENCES restaurants
);

-- A route's key is its courier's, so nobody has two.
CREATE TABLE routes (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    version INTEGER NOT NULL,
    stops TEXT NOT NULL,
    changed_by TEXT NOT NULL,
    arrival TEXT,
    handover_at BIGINT,
    handover_kind TEXT NOT NULL,
    idle_since BIGINT,
    wait_at BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, id) REFERENCES couriers,
    FOREIGN KEY (city_id, wait_at) REFERENCES restaurants
);

CREATE TABLE trips (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    courier_id BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers
);

CREATE TABLE offers (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    courier_id BIGINT NOT NULL,
    order_ids TEXT NOT NULL,
    state TEXT NOT NULL,
    bonus BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    deadline BIGINT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers
);
CREATE UNIQUE INDEX one_open_offer ON offers (city_id, courier_id) WHERE state = 'open';

-- The legal moves of an order's status. A NULL collection means any kind of order.
CREATE TABLE order_transitions (
    from_status TEXT NOT NULL,
    to_status TEXT NOT NULL,
    role TEXT NOT NULL,
    collection INTEGER,
    PRIMARY KEY (from_status, to_status, role)
);
INSERT INTO order_transitions VALUES
    ('placed', 'accepted', 'restaurant', NULL),
    ('placed', 'accepted', 'dispatcher', NULL),
    ('placed', 'accepted', 'system', NULL),
    ('placed', 'rejected', 'restaurant', NULL),
    ('placed', 'cancelled', 'customer', NULL),
    ('placed', 'cancelled', 'restaurant', NULL),
    ('placed', 'cancelled', 'dispatcher', NULL),
    ('placed', 'cancelled', 'system', NULL),
    ('accepted', 'preparing', 'restaurant', NULL),
    ('accepted', 'preparing', 'dispatcher', NULL),
    ('accepted', 'preparing', 'system', NULL),
    ('accepted', 'cancelled', 'restaurant', NULL),
    ('accepted', 'cancelled', 'dispatcher', NULL),
    ('preparing', 'ready', 'restaurant', NULL),
    ('preparing', 'ready', 'dispatcher', NULL),
    ('preparing', 'ready', 'system', NULL),
    ('preparing', 'cancelled', 'dispatcher', NULL),
    ('ready', 'cancelled', 'dispatcher', NULL),
    ('ready', 'picked_up', 'courier', 0),
    ('ready', 'picked_up', 'dispatcher', 0),
    ('ready', 'delivered', 'restaurant', 1),
    ('picked_up', 'delivered', 'courier', 0),
    ('picked_up', 'delivered', 'dispatcher', 0),
    ('picked_up', 'failed', 'courier', 0),
    ('picked_up', 'failed', 'dispatcher', 0);

CREATE TABLE orders (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    customer_id BIGINT NOT NULL,
    item_count INTEGER NOT NULL,
    total BIGINT NOT NULL,
    payment TEXT NOT NULL,
    status TEXT NOT NULL,
    moved_by TEXT NOT NULL,
    assignment TEXT NOT NULL,
    courier_id BIGINT,
    version INTEGER NOT NULL,
    assigned_by TEXT,
    pinned INTEGER NOT NULL,
    failed_offers INTEGER NOT NULL,
    pooled INTEGER NOT NULL,
    escalation TEXT NOT NULL,
    trip_id BIGINT,
    placed_at BIGINT NOT NULL,
    start_at BIGINT NOT NULL,
    due_at BIGINT,
    target_at BIGINT NOT NULL,
    accepted_at BIGINT,
    promised_ready_at BIGINT,
    not_ready_before BIGINT,
    ready_at BIGINT,
    ready_inferred INTEGER NOT NULL,
    picked_up_at BIGINT,
    closed_at BIGINT,
    recalled INTEGER NOT NULL,
    adjustments INTEGER NOT NULL,
    zone_id BIGINT,
    bonus BIGINT NOT NULL,
    resend_of BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES restaurants,
    FOREIGN KEY (city_id, customer_id) REFERENCES customers,
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers,
    FOREIGN KEY (city_id, trip_id) REFERENCES trips,
    FOREIGN KEY (city_id, zone_id) REFERENCES zones,
    FOREIGN KEY (city_id, resend_of) REFERENCES orders,
    CONSTRAINT courier_matches_assignment CHECK ((courier_id IS NULL) = (assignment = 'unassigned'))
);
CREATE INDEX live_orders ON orders (city_id, id) WHERE closed_at IS NULL;
CREATE INDEX orders_by_time ON orders (city_id, placed_at);
CREATE INDEX orders_by_customer ON orders (city_id, customer_id);

-- Erasable: all that is personal about an order.
CREATE TABLE order_details (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    customer_name TEXT NOT NULL,
    phone TEXT NOT NULL,
    address TEXT NOT NULL,
    dropoff_lat DOUBLE PRECISION,
    dropoff_lon DOUBLE PRECISION,
    notes TEXT NOT NULL,
    line_notes TEXT NOT NULL,
    end_note TEXT NOT NULL,
    payment_reference TEXT NOT NULL,
    erased INTEGER NOT NULL,
    reference TEXT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, id) REFERENCES orders
);

CREATE TABLE order_lines (
    city_id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    line_number INTEGER NOT NULL,
    dish_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    options TEXT NOT NULL,
    quantity INTEGER NOT NULL CHECK (quantity > 0),
    unit_price BIGINT NOT NULL,
    tax_rate BIGINT NOT NULL,
    PRIMARY KEY (city_id, order_id, line_number),
    FOREIGN KEY (city_id, order_id) REFERENCES orders,
    FOREIGN KEY (city_id, dish_id) REFERENCES dishes
);

CREATE TABLE receipts (
    city_id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    subtotal BIGINT NOT NULL,
    discount_rate BIGINT NOT NULL,
    discount BIGINT NOT NULL,
    delivery_fee BIGINT NOT NULL,
    packaging_fee BIGINT NOT NULL,
    tip BIGINT NOT NULL,
    tax BIGINT NOT NULL,
    tax_included INTEGER NOT NULL,
    total BIGINT NOT NULL,
    PRIMARY KEY (city_id, order_id),
    FOREIGN KEY (city_id, order_id) REFERENCES orders
);

-- The key allows each status once for an order.
CREATE TABLE order_moves (
    city_id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    status TEXT NOT NULL,
    at BIGINT NOT NULL,
    actor TEXT NOT NULL,
    reason TEXT,
    inferred INTEGER NOT NULL,
    PRIMARY KEY (city_id, order_id, status),
    FOREIGN KEY (city_id, order_id) REFERENCES orders,
    CONSTRAINT ending_has_reason CHECK (reason IS NOT NULL OR status NOT IN ('rejected', 'cancelled', 'failed'))
);

CREATE TABLE decisions (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    actor TEXT NOT NULL,
    courier_id BIGINT NOT NULL,
    order_ids TEXT NOT NULL,
    batch INTEGER NOT NULL,
    reasons TEXT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers
);

CREATE TABLE assignments (
    city_id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    version INTEGER NOT NULL,
    courier_id BIGINT NOT NULL,
    decision_id BIGINT,
    made_by TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    offered INTEGER NOT NULL,
    accepted_at BIGINT,
    ended_at BIGINT,
    outcome TEXT,
    bonus BIGINT NOT NULL,
    PRIMARY KEY (city_id, order_id, version),
    FOREIGN KEY (city_id, order_id) REFERENCES orders,
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers,
    FOREIGN KEY (city_id, decision_id) REFERENCES decisions
);
CREATE UNIQUE INDEX one_live_assignment ON assignments (city_id, order_id) WHERE ended_at IS NULL;
