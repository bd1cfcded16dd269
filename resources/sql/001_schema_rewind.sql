-- The live rows as they stood after an event: all of them, or those that changed since the checkpoint that this
-- one follows. Both contents are packed, in base64, and the second has only the ids of erasable rows.
CREATE TABLE checkpoints (
    city_id BIGINT NOT NULL REFERENCES cities,
    sequence BIGINT NOT NULL,
    at BIGINT NOT NULL,
    follows BIGINT,
    row_count BIGINT NOT NULL,
    erasable_ids TEXT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (city_id, sequence)
);
CREATE INDEX checkpoints_by_time ON checkpoints (city_id, at, sequence);
CREATE INDEX whole_checkpoints ON checkpoints (city_id, sequence) WHERE follows IS NULL;

-- One row holds every courier's place at one time, with the estimates and alerts, packed and in base64. No
-- command reads or writes it.
CREATE TABLE trail_frames (
    city_id BIGINT NOT NULL REFERENCES cities,
    at BIGINT NOT NULL,
    content TEXT NOT NULL,
    PRIMARY KEY (city_id, at)
);
