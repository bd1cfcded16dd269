CREATE TABLE shifts (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    courier_id BIGINT NOT NULL,
    state TEXT NOT NULL,
    planned_from BIGINT,
    planned_until BIGINT,
    started_at BIGINT,
    ended_at BIGINT,
    breaks TEXT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers
);
CREATE UNIQUE INDEX one_working_shift ON shifts (city_id, courier_id) WHERE state = 'working';
CREATE INDEX planned_shifts ON shifts (city_id, courier_id, planned_from) WHERE state = 'planned';
CREATE INDEX shifts_ahead ON shifts (city_id, id) WHERE ended_at IS NULL;
CREATE INDEX shifts_by_courier ON shifts (city_id, courier_id, id);

CREATE UNIQUE INDEX one_rider ON couriers (city_id, LOWER(vehicle_label)) WHERE vehicle_label <> '';

CREATE TABLE settlements (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    courier_id BIGINT NOT NULL,
    courier_name TEXT NOT NULL,
    since BIGINT NOT NULL,
    settled_at BIGINT NOT NULL,
    settled_by TEXT NOT NULL,
    tally TEXT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers
);

CREATE TABLE ledger_entries (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    courier_id BIGINT NOT NULL,
    at BIGINT NOT NULL,
    kind TEXT NOT NULL,
    amount BIGINT NOT NULL,
    quantity INTEGER NOT NULL,
    trip_id BIGINT,
    order_id BIGINT,
    order_number INTEGER NOT NULL,
    made_by TEXT,
    reason TEXT NOT NULL,
    settlement_id BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers,
    FOREIGN KEY (city_id, trip_id) REFERENCES trips,
    FOREIGN KEY (city_id, order_id) REFERENCES orders,
    FOREIGN KEY (city_id, settlement_id) REFERENCES settlements,
    CONSTRAINT correction_has_reason CHECK (kind NOT IN ('pay_correction', 'cash_correction') OR reason <> ''),
    CONSTRAINT only_corrections_deduct CHECK (kind IN ('pay_correction', 'cash_correction') OR amount >= 0)
);
CREATE INDEX entries_by_courier ON ledger_entries (city_id, courier_id, settlement_id, id);
CREATE INDEX entries_by_trip ON ledger_entries (city_id, trip_id) WHERE trip_id IS NOT NULL;
-- An order's cash, tip, bonus, wait and return are each booked once.
CREATE UNIQUE INDEX one_entry_of_a_kind ON ledger_entries (city_id, order_id, kind) WHERE order_id IS NOT NULL;
CREATE INDEX orders_by_trip ON orders (city_id, trip_id) WHERE trip_id IS NOT NULL;

-- The sums of each courier's entries that are not settled. Settling deletes the row.
CREATE TABLE balances (
    city_id BIGINT NOT NULL,
    courier_id BIGINT NOT NULL,
    since BIGINT NOT NULL,
    last_entry BIGINT NOT NULL,
    trips INTEGER NOT NULL,
    orders INTEGER NOT NULL,
    trip_pay BIGINT NOT NULL,
    bonuses BIGINT NOT NULL,
    tips BIGINT NOT NULL,
    corrections BIGINT NOT NULL,
    cash BIGINT NOT NULL,
    PRIMARY KEY (city_id, courier_id),
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers
);
