-- At least the restaurants within so many metres of a point. This one needs no extension.
CREATE INDEX restaurants_by_latitude ON restaurants (city_id, location_lat) WHERE gone = 0;

CREATE FUNCTION restaurants_near(city BIGINT, at_lat FLOAT8, at_lon FLOAT8, metres FLOAT8)
RETURNS TABLE (id BIGINT, lat FLOAT8, lon FLOAT8) LANGUAGE sql STABLE AS $$
    SELECT id, location_lat, location_lon FROM restaurants
    WHERE city_id = city AND gone = 0 AND location_lat BETWEEN at_lat - metres / 111000 AND at_lat + metres / 111000
$$;

-- Puts PostGIS behind that function, and says why if it cannot. It may be called again at any time.
-- The extension belongs to the database, so it gets a schema that no workspace takes with it when it is dropped.
CREATE FUNCTION use_postgis() RETURNS TEXT LANGUAGE plpgsql AS $$
DECLARE
    home TEXT;
    place TEXT;
BEGIN
    IF NOT EXISTS (SELECT FROM pg_extension WHERE extname = 'postgis') THEN
        CREATE SCHEMA IF NOT EXISTS postgis;
        CREATE EXTENSION postgis SCHEMA postgis;
        GRANT USAGE ON SCHEMA postgis TO PUBLIC;
    END IF;
    SELECT extnamespace::regnamespace::text INTO home FROM pg_extension WHERE extname = 'postgis';
    place := format('%1$s.geography(%1$s.ST_Point(location_lon, location_lat))', home);

    EXECUTE format('CREATE INDEX IF NOT EXISTS restaurants_by_place ON restaurants USING gist (%s) WHERE gone = 0',
        place);
    EXECUTE format($function$
        CREATE OR REPLACE FUNCTION restaurants_near(city BIGINT, at_lat FLOAT8, at_lon FLOAT8, metres FLOAT8)
        RETURNS TABLE (id BIGINT, lat FLOAT8, lon FLOAT8) LANGUAGE sql STABLE AS $body$
            SELECT id, location_lat, location_lon FROM restaurants
            WHERE city_id = city AND gone = 0
                AND %1$s.ST_DWithin(%2$s, %1$s.geography(%1$s.ST_Point(at_lon, at_lat)), metres, FALSE)
        $body$ $function$, home, place);
    DROP INDEX IF EXISTS restaurants_by_latitude;
    RETURN 'in use';
EXCEPTION WHEN insufficient_privilege OR feature_not_supported OR undefined_file OR undefined_function THEN
    RETURN 'not in use: ' || SQLERRM;
END $$;

SELECT use_postgis();
