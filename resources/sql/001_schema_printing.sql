CREATE TABLE print_jobs (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    restaurant_id BIGINT NOT NULL,
    printer_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    ticket_ids TEXT NOT NULL,
    order_id BIGINT,
    bill_id BIGINT,
    copy INTEGER NOT NULL,
    made_at BIGINT NOT NULL,
    claimed_until BIGINT,
    discarded INTEGER NOT NULL,
    closed_at BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, printer_id) REFERENCES printers,
    FOREIGN KEY (city_id, order_id) REFERENCES orders,
    FOREIGN KEY (city_id, bill_id) REFERENCES bills
);
CREATE INDEX live_print_jobs ON print_jobs (city_id, printer_id) WHERE closed_at IS NULL;
