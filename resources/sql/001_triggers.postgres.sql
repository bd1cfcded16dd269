CREATE FUNCTION guard_order_status() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        -- A city's move copies orders as they stand.
        IF NEW.status <> 'placed' AND current_setting('tiffin.copying', true) IS DISTINCT FROM 'on' THEN
            RAISE check_violation USING MESSAGE = 'an order starts as placed';
        END IF;
    ELSIF NEW.status <> OLD.status AND NOT EXISTS (
        SELECT 1 FROM order_transitions
        WHERE from_status = OLD.status AND to_status = NEW.status AND role = NEW.moved_by
            AND (collection IS NULL OR (collection = 1) = (OLD.kind = 'collection')))
    THEN
        RAISE check_violation USING MESSAGE = 'illegal move of an order''s status';
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER orders_move_legally BEFORE INSERT OR UPDATE OF status ON orders
FOR EACH ROW EXECUTE FUNCTION guard_order_status();

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' AND current_setting('tiffin.copying', true) = 'on' THEN
        RETURN OLD;
    END IF;
    RAISE check_violation USING MESSAGE = 'rows of ' || TG_TABLE_NAME || ' are frozen';
END $$;

CREATE TRIGGER frozen BEFORE UPDATE OR DELETE ON events FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER frozen BEFORE UPDATE OR DELETE ON order_lines FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER frozen BEFORE UPDATE OR DELETE ON order_moves FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER frozen BEFORE UPDATE OR DELETE ON receipts FOR EACH ROW EXECUTE FUNCTION refuse_change();
