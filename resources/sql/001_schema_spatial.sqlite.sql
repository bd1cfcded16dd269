CREATE INDEX restaurants_by_latitude ON restaurants (city_id, location_lat) WHERE gone = 0;
