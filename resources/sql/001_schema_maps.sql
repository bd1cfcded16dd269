-- A city's packed street map, as base64 text in parts that are numbered from 0.
CREATE TABLE street_map_parts (
    city_id BIGINT NOT NULL REFERENCES cities,
    part INTEGER NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (city_id, part)
);
