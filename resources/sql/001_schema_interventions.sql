-- Erasable: a message may name a customer.
CREATE TABLE courier_messages (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    courier_id BIGINT NOT NULL,
    order_id BIGINT,
    text TEXT NOT NULL,
    sent_by TEXT NOT NULL,
    sent_at BIGINT NOT NULL,
    read_at BIGINT,
    news TEXT NOT NULL,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers,
    FOREIGN KEY (city_id, order_id) REFERENCES orders
);
CREATE INDEX unread_messages ON courier_messages (city_id, courier_id) WHERE read_at IS NULL;
CREATE INDEX messages_by_courier ON courier_messages (city_id, courier_id, id);

CREATE TABLE side_trips (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    courier_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    order_ids TEXT NOT NULL,
    order_numbers TEXT NOT NULL,
    from_courier BIGINT,
    to_restaurant BIGINT,
    place_lat DOUBLE PRECISION NOT NULL,
    place_lon DOUBLE PRECISION NOT NULL,
    made_at BIGINT NOT NULL,
    done_at BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers,
    FOREIGN KEY (city_id, from_courier) REFERENCES couriers,
    FOREIGN KEY (city_id, to_restaurant) REFERENCES restaurants
);
CREATE INDEX live_side_trips ON side_trips (city_id, courier_id) WHERE done_at IS NULL;

-- Erasable: the note may name a customer.
CREATE TABLE interventions (
    city_id BIGINT NOT NULL REFERENCES cities,
    id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    at BIGINT NOT NULL,
    actor TEXT NOT NULL,
    motive TEXT NOT NULL,
    note TEXT NOT NULL,
    courier_id BIGINT,
    from_courier BIGINT,
    due_at BIGINT,
    message_id BIGINT,
    PRIMARY KEY (city_id, id),
    FOREIGN KEY (city_id, courier_id) REFERENCES couriers,
    FOREIGN KEY (city_id, from_courier) REFERENCES couriers,
    FOREIGN KEY (city_id, message_id) REFERENCES courier_messages
);
CREATE INDEX messages_by_time ON interventions (city_id, courier_id, at) WHERE kind = 'message';

-- The orders that an intervention touched, each with its version afterwards.
CREATE TABLE intervened_orders (
    city_id BIGINT NOT NULL,
    order_id BIGINT NOT NULL,
    intervention_id BIGINT NOT NULL,
    version INTEGER NOT NULL,
    PRIMARY KEY (city_id, order_id, intervention_id),
    FOREIGN KEY (city_id, order_id) REFERENCES orders,
    FOREIGN KEY (city_id, intervention_id) REFERENCES interventions
);

CREATE UNIQUE INDEX one_resend ON orders (city_id, resend_of) WHERE resend_of IS NOT NULL;
