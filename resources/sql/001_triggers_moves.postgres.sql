-- Every command writes its request or its event, so these two seal a city that is part of a move.
CREATE FUNCTION refuse_if_sealed() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT 1 FROM city_halts WHERE city_id = NEW.city_id AND stage IS NOT NULL) THEN
        RAISE object_not_in_prerequisite_state USING MESSAGE = 'the city is being moved, or has been';
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER sealed BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION refuse_if_sealed();
CREATE TRIGGER sealed BEFORE INSERT ON requests FOR EACH ROW EXECUTE FUNCTION refuse_if_sealed();
