-- The code that pairs a table's next tablet. Like a tablet's token, it is kept only as a hash.
CREATE TABLE tablet_codes (
    city_id BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    hash TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (city_id, table_id),
    UNIQUE (city_id, hash),
    FOREIGN KEY (city_id, table_id) REFERENCES dining_tables
);

CREATE TABLE tablets (
    city_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    hash TEXT NOT NULL,
    paired_at BIGINT NOT NULL,
    PRIMARY KEY (city_id, id),
    UNIQUE (city_id, hash),
    FOREIGN KEY (city_id, table_id) REFERENCES dining_tables
);
CREATE INDEX tablets_by_table ON tablets (city_id, table_id);
