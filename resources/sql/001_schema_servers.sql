-- The engines that run a city. Times are by the database's clock. These three tables stay empty on SQLite.
CREATE TABLE city_engines (
    city_id BIGINT NOT NULL REFERENCES cities,
    engine TEXT NOT NULL,
    server TEXT NOT NULL,
    since BIGINT NOT NULL,
    alive_until BIGINT NOT NULL,
    PRIMARY KEY (city_id, engine)
);

-- The one that plans. The lease is free once that engine is no longer alive.
CREATE TABLE city_leases (
    city_id BIGINT NOT NULL PRIMARY KEY REFERENCES cities,
    engine TEXT NOT NULL,
    token BIGINT NOT NULL CHECK (token > 0)
);

-- What the others need of the leader's last plan.
CREATE TABLE city_plans (
    city_id BIGINT NOT NULL PRIMARY KEY REFERENCES cities,
    made_at BIGINT NOT NULL,
    content TEXT NOT NULL
);
