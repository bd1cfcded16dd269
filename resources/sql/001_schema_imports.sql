-- An import knows an order that it has placed before by its reference.
CREATE INDEX order_details_by_reference ON order_details (city_id, reference) WHERE reference <> '';
