-- Tables named home_* belong to the database as a whole, and stay behind when a city moves.

-- One row, made when it is first needed. It tells two names of one database from two databases.
CREATE TABLE home_identity (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    id TEXT NOT NULL
);

-- One row in a shard, which names its home. Only the home gives out cities' ids.
CREATE TABLE home_owner (
    only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
    home_id TEXT NOT NULL,
    home_name TEXT NOT NULL
);

-- The cities that are elsewhere. One with no route is here.
CREATE TABLE home_routes (
    city_id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    country TEXT NOT NULL,
    location TEXT NOT NULL,
    database_id TEXT NOT NULL,
    -- It has joined another workspace. The row stays, so that its id is not given again.
    departed INTEGER NOT NULL
);

-- Erasable: the directory of which cities know a phone number.
CREATE TABLE home_customers (
    city_id BIGINT NOT NULL,
    customer_id BIGINT NOT NULL,
    phone_hash TEXT NOT NULL,
    PRIMARY KEY (city_id, customer_id)
);
CREATE INDEX home_customers_by_phone ON home_customers (phone_hash, city_id);

-- How far the directory has read each city's customers.
CREATE TABLE home_customer_marks (
    city_id BIGINT PRIMARY KEY,
    listed_to BIGINT NOT NULL,
    version BIGINT NOT NULL
);

-- Customers whose phone was changed or erased since the directory last looked.
CREATE TABLE customer_changes (
    city_id BIGINT NOT NULL,
    customer_id BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    PRIMARY KEY (city_id, customer_id),
    FOREIGN KEY (city_id, customer_id) REFERENCES customers
);

-- Why a city of this database may not run. It is kept beside the city's rows, so that it holds whatever a
-- server believes of the routes, and it outlasts them.
CREATE TABLE city_halts (
    city_id BIGINT PRIMARY KEY,
    stopped INTEGER NOT NULL,
    stage TEXT,
    move TEXT NOT NULL,
    other_database_id TEXT NOT NULL,
    other_city_id BIGINT NOT NULL,
    other_name TEXT NOT NULL
);
