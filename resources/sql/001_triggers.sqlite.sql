CREATE TRIGGER orders_start_placed BEFORE INSERT ON orders
WHEN NEW.status <> 'placed'
BEGIN SELECT RAISE(ABORT, 'an order starts as placed'); END;

CREATE TRIGGER orders_move_legally BEFORE UPDATE OF status ON orders
WHEN NEW.status <> OLD.status AND NOT EXISTS (
    SELECT 1 FROM order_transitions
    WHERE from_status = OLD.status AND to_status = NEW.status AND role = NEW.moved_by
        AND (collection IS NULL OR collection = (OLD.kind = 'collection')))
BEGIN SELECT RAISE(ABORT, 'illegal move of an order''s status'); END;

CREATE TRIGGER events_no_update BEFORE UPDATE ON events
BEGIN SELECT RAISE(ABORT, 'rows of events are frozen'); END;
CREATE TRIGGER events_no_delete BEFORE DELETE ON events
BEGIN SELECT RAISE(ABORT, 'rows of events are frozen'); END;

CREATE TRIGGER order_lines_no_update BEFORE UPDATE ON order_lines
BEGIN SELECT RAISE(ABORT, 'rows of order_lines are frozen'); END;
CREATE TRIGGER order_lines_no_delete BEFORE DELETE ON order_lines
BEGIN SELECT RAISE(ABORT, 'rows of order_lines are frozen'); END;

CREATE TRIGGER order_moves_no_update BEFORE UPDATE ON order_moves
BEGIN SELECT RAISE(ABORT, 'rows of order_moves are frozen'); END;
CREATE TRIGGER order_moves_no_delete BEFORE DELETE ON order_moves
BEGIN SELECT RAISE(ABORT, 'rows of order_moves are frozen'); END;

CREATE TRIGGER receipts_no_update BEFORE UPDATE ON receipts
BEGIN SELECT RAISE(ABORT, 'rows of receipts are frozen'); END;
CREATE TRIGGER receipts_no_delete BEFORE DELETE ON receipts
BEGIN SELECT RAISE(ABORT, 'rows of receipts are frozen'); END;
