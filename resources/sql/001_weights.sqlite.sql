-- Left to itself SQLite takes any first column to narrow a search to ten rows. Here that column is the city, so it
-- would walk a table's whole history by the primary key to save itself a sort. These figures, in place of measured
-- ones, tell it the shape of a long-lived workspace from the first day: the city narrows nothing, an index of live
-- rows is small, and a restaurant or a courier has many rows. This file must follow the last that makes an index.
ANALYZE sqlite_master;
DELETE FROM sqlite_stat1;
WITH indexes AS (
    SELECT t.name AS table_name, l.name AS index_name, l."unique" AS is_unique, m.name IS NULL AS is_the_table,
        COALESCE(m.sql LIKE '%WHERE%IS NULL' OR m.sql LIKE '%WHERE closed = 0' OR m.sql LIKE '%''open'''
            OR m.sql LIKE '%''working''' OR m.sql LIKE '%''planned''' OR m.sql LIKE '%''expected''', 0) AS is_live,
        (SELECT COUNT(*) FROM pragma_index_info(l.name)) AS width
    FROM sqlite_master t JOIN pragma_index_list(t.name) l LEFT JOIN sqlite_master m ON m.name = l.name
    WHERE t.type = 'table' AND (SELECT name FROM pragma_index_info(l.name) WHERE seqno = 0) = 'city_id')
INSERT INTO sqlite_stat1
SELECT table_name, IIF(is_the_table, table_name, index_name), IIF(is_live, '1000 ', '1000000 ') || (
    SELECT GROUP_CONCAT(CASE
        WHEN is_unique AND seqno = width - 1 THEN 1
        WHEN seqno = 0 THEN IIF(is_live, 1000, 1000000)
        WHEN seqno > 1 OR is_live THEN 3
        WHEN name IN ('restaurant_id', 'courier_id', 'status') THEN 5000
        ELSE 10 END, ' ')
    FROM pragma_index_info(index_name))
FROM indexes;
ANALYZE sqlite_master;
