CREATE TABLE bills (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    visit_id BIGINT NOT NULL,
    version INTEGER NOT NULL,
    state TEXT NOT NULL,
    subtotal BIGINT NOT NULL,
    comped BIGINT NOT NULL,
    discount_rate BIGINT NOT NULL,
    discount BIGINT NOT NULL,
    service_rate BIGINT NOT NULL,
    service_charge BIGINT NOT NULL,
    taxes TEXT NOT NULL,
    tax BIGINT NOT NULL,
    tax_included INTEGER NOT NULL,
    total BIGINT NOT NULL,
    split TEXT NOT NULL,
    parts TEXT NOT NULL,
    made_by TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    closed_at BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES restaurants,
    FOREIGN KEY (city_id, visit_id) REFERENCES visits
);
CREATE UNIQUE INDEX one_open_bill ON bills (city_id, visit_id) WHERE state = 'open';
CREATE UNIQUE INDEX one_paid_bill ON bills (city_id, visit_id) WHERE state = 'paid';
CREATE INDEX paid_bills_by_time ON bills (city_id, restaurant_id, closed_at) WHERE state = 'paid';
CREATE INDEX cancelled_items_by_time ON visit_items (city_id, restaurant_id, ended_at) WHERE state = 'cancelled';

CREATE TABLE bill_refunds (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    bill_id BIGINT NOT NULL,
    amount BIGINT NOT NULL CHECK (amount > 0),
    reason TEXT NOT NULL,
    actor TEXT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, restaurant_id) REFERENCES restaurants,
    FOREIGN KEY (city_id, bill_id) REFERENCES bills
);
CREATE INDEX refunds_by_bill ON bill_refunds (city_id, bill_id);
CREATE INDEX bill_refunds_by_time ON bill_refunds (city_id, restaurant_id, at);
