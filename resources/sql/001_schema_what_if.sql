-- A day's orders include those that were placed for it on an earlier one.
CREATE INDEX scheduled_orders ON orders (city_id, start_at) WHERE due_at IS NOT NULL;
