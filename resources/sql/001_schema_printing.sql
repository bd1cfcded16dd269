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
    claims INTEGER NOT NULL,
    discarded INTEGER NOT NULL,
    closed_at BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, printer_id) REFERENCES printers,
    FOREIGN KEY (city_id, order_id) REFERENCES orders,
    FOREIGN KEY (city_id, bill_id) REFERENCES bills
);
CREATE INDEX live_print_jobs ON print_jobs (city_id, printer_id) WHERE closed_at IS NULL;
CREATE INDEX print_jobs_by_order ON print_jobs (city_id, order_id) WHERE order_id IS NOT NULL;
CREATE INDEX print_jobs_by_bill ON print_jobs (city_id, bill_id) WHERE bill_id IS NOT NULL;
CREATE INDEX printers_by_restaurant ON printers (city_id, restaurant_id) WHERE removed = 0;

-- What a report's job prints, until it has been printed.
CREATE TABLE print_job_slips (
    city_id BIGINT NOT NULL,
    job_id BIGINT NOT NULL,
    slip TEXT NOT NULL,
    PRIMARY KEY (city_id, job_id),
    FOREIGN KEY (city_id, job_id) REFERENCES print_jobs
);

-- The open tickets that have been given to a printer, each with a hash of what its slip says.
CREATE TABLE printed_tickets (
    city_id BIGINT NOT NULL,
    ticket_id BIGINT NOT NULL,
    wording BIGINT NOT NULL,
    PRIMARY KEY (city_id, ticket_id),
    FOREIGN KEY (city_id, ticket_id) REFERENCES tickets
);
