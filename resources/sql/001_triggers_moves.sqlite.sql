-- Every command writes its request or its event, so these two seal a city that is part of a move.
CREATE TRIGGER events_sealed BEFORE INSERT ON events
WHEN EXISTS (SELECT 1 FROM city_halts WHERE city_id = NEW.city_id AND stage IS NOT NULL)
BEGIN SELECT RAISE(ABORT, 'the city is being moved, or has been'); END;

CREATE TRIGGER requests_sealed BEFORE INSERT ON requests
WHEN EXISTS (SELECT 1 FROM city_halts WHERE city_id = NEW.city_id AND stage IS NOT NULL)
BEGIN SELECT RAISE(ABORT, 'the city is being moved, or has been'); END;
