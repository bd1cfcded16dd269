#include "tests/reports/bulk_past.h"

#include "reports/archive.h"

namespace tiffin::test {
namespace {

/// Every day is the same. Two orders share each trip, and one trip in 25 is two cancelled orders instead.
constexpr auto describePast = R"(
CREATE TEMPORARY TABLE numbers AS WITH RECURSIVE counted (n) AS (SELECT CAST(0 AS BIGINT) UNION ALL
    SELECT n + 1 FROM counted WHERE n < {daily} + {days} + {couriers} + {orders} / 10) SELECT n FROM counted;
CREATE TEMPORARY TABLE days AS SELECT n AS day, {opens} - ({days} - 1 - n) * 86400000 AS opens FROM numbers
    WHERE n < {days};
CREATE TEMPORARY TABLE slots AS SELECT n AS slot, n * 43200000 / {daily} AS after,
    CASE WHEN n >= {daily} - {evening} AND n % 32 = 0 THEN 1 ELSE 2 + n * 7919 % ({restaurants} - 1) END AS shop,
    CASE WHEN n >= {daily} - {evening} AND n % 64 < 2 THEN 1 ELSE 2 + n / 2 * 6007 % ({couriers} - 1) END AS rider,
    CASE WHEN n / 2 % 25 <> 7 THEN 1 END AS done, 480000 + n * 31 % 600 * 1000 AS cooked,
    1200000 + n * 17 % 300 * 1000 AS fetched, 1600000 + n * 53 % 1500 * 1000 AS ended FROM numbers WHERE n < {daily};
CREATE TEMPORARY VIEW past AS SELECT {first} + day * {daily} + slot - {skipped} AS id, opens + after AS at, slots.*
    FROM days CROSS JOIN slots WHERE day * {daily} + slot >= {skipped};
)";

constexpr auto forgetPast = "DROP VIEW past; DROP TABLE slots; DROP TABLE days; DROP TABLE numbers";

constexpr auto insertLog = R"(
INSERT INTO events SELECT 1, id - {first} + 2, at, '{}', 'past', 'past', 1, '[]' FROM past;
UPDATE counters SET value = {orders} + 1 WHERE name = 'events';
)";

constexpr auto insertOrders = R"(
INSERT INTO zones SELECT 1, n + 1, 'Zone ' || (n + 1), '[]', NULL, 0, NULL, NULL, 1, 1 FROM numbers WHERE n < {zones};
INSERT INTO customers (city_id, id, name, phone) SELECT 1, n + 1, 'Asha Rao', '+9197' || (10000000 + n) FROM numbers
    WHERE n <= {orders} / 10;
INSERT INTO trips SELECT 1, id / 2, rider, at + fetched FROM past WHERE done = 1 AND slot % 2 = 0;
INSERT INTO orders (city_id, id, number, kind, restaurant_id, customer_id, item_count, total, payment, status,
    moved_by, assignment, courier_id, version, pinned, failed_offers, pooled, escalation, trip_id, placed_at, start_at,
    target_at, accepted_at, promised_ready_at, ready_at, ready_inferred, picked_up_at, closed_at, recalled,
    adjustments, zone_id, bonus)
SELECT 1, id, slot + 1, 'meal', shop, 1 + ({first} + {orders} - id) / 10, 1, 20000 + slot % 90 * 500, 'paid',
    CASE done WHEN 1 THEN 'delivered' ELSE 'cancelled' END, 'dispatcher',
    CASE done WHEN 1 THEN 'assigned' ELSE 'unassigned' END, rider * done, 3, 0, 0, 0, 'none', id / 2 * done, at, at,
    at + 2700000, at + 40000, at + 900000, at + cooked, 0, (at + fetched) * done, at + ended, 0, 0,
    1 + slot * 13 % {zones}, 0 FROM past;
INSERT INTO order_details SELECT 1, id, 'Asha Rao', '+919876543210', '4 Tilak Road', 18.53, 73.85, '', '[]', '', '', 0,
    '' FROM past;
INSERT INTO order_lines SELECT 1, id, 1, shop, 'Thali', '[]', 1, 20000 + slot % 90 * 500, 0 FROM past;
INSERT INTO receipts SELECT 1, id, 20000 + slot % 90 * 500, 0, 0, 0, 0, 0, 0, 0, 20000 + slot % 90 * 500 FROM past;
INSERT INTO order_moves SELECT 1, id, CASE done WHEN 1 THEN 'delivered' ELSE 'cancelled' END, at + ended, '{}',
    CASE WHEN done IS NULL THEN 'too_busy' END, 0 FROM past;
INSERT INTO order_marks SELECT 1, id, slot % 40 / 39, rider, at + fetched - 90000, at + 800000, at + 2300000,
    at + ended + slot % 200 * 1000 FROM past;
INSERT INTO tickets (city_id, id, restaurant_id, station_id, order_id, order_number, line_number, dish_id, name,
    quantity, options, allergens, state, rush, arrives_at, closed_at, hold, round, course, seat, sent, was, recalled,
    remake, packed)
SELECT 1, id, shop, shop, id, slot + 1, 1, shop, 'Thali', 1, '[]', '[]', 'ready', 0, at, at + fetched, 'none', 0, 0, 0,
    1, '', 0, 0, 0 FROM past;
INSERT INTO offers SELECT 1, id / 2, rider, '[' || id || ']', 'accepted', 0, at, at + 30000 FROM past WHERE slot % 2 = 0;
INSERT INTO decisions SELECT 1, id / 2, at, '{}', rider, '[' || id || ']', slot / 2 % 2, '{}' FROM past
    WHERE slot % 2 = 0;
INSERT INTO assignments SELECT 1, id, 2, rider, id / 2, '{}', at, 1, (at + 60000) * done, at + ended,
    CASE done WHEN 1 THEN 'completed' ELSE 'declined' END, 0 FROM past;
INSERT INTO reviews (city_id, id, order_id, order_number, restaurant_id, rating, comment, at)
SELECT 1, id, id, slot + 1, shop, 1 + slot % 5, '', at + 3600000 FROM past WHERE done = 1 AND slot % 4 = 0;
INSERT INTO ledger_entries (city_id, id, courier_id, at, kind, amount, quantity, order_number, reason)
SELECT 1, 2 * id + n, rider, at + ended, CASE n WHEN 0 THEN 'orders' ELSE 'distance' END, 1500, 1, 0, ''
    FROM past CROSS JOIN (SELECT 0 AS n UNION ALL SELECT 1) pair;
INSERT INTO shifts SELECT 1, day * {couriers} + rider.n + 1, rider.n + 1, 'worked', NULL, NULL,
    opens + rider.n % 7 * 3600000, opens + (rider.n % 7 + 6) * 3600000, '[]'
    FROM days CROSS JOIN (SELECT n FROM numbers WHERE n < {couriers} LIMIT {couriers}) rider;
UPDATE restaurant_terms SET since = 0;
INSERT INTO counters VALUES (1, 'zones', {zones}), (1, 'customers', {orders} / 10 + 1),
    (1, 'shifts', {days} * {couriers}), (1, 'ledger_entries', 2 * ({first} + {orders}) - 1),
    (1, 'orders', {first} + {orders} - 1), (1, 'tickets', {first} + {orders}), (1, 'trips', {first} + {orders}),
    (1, 'offers', {first} + {orders}), (1, 'decisions', {first} + {orders}), (1, 'reviews', {first} + {orders});
)";

/// The last day has been filed by the engine's own code, and each earlier one is a copy.
constexpr auto copyArchive = R"(
CREATE TEMPORARY TABLE copies AS SELECT sheet, block AS original, facts, first_second - n * 86400 AS first_second,
    block - n * {daily} / 512 * CASE sheet WHEN 'pay' THEN 2 ELSE 1 END AS block
    FROM fact_blocks CROSS JOIN (SELECT day AS n FROM days WHERE day > 0) back;
DELETE FROM copies WHERE block < CASE sheet WHEN 'pay' THEN 2 ELSE 1 END;
INSERT INTO fact_blocks SELECT 1, sheet, block, facts, first_second FROM copies;
CREATE TEMPORARY TABLE originals AS SELECT sheet, field, block, cells FROM fact_columns;
CREATE INDEX copies_by_original ON copies (sheet, original, block);
INSERT INTO fact_columns SELECT 1, o.sheet, o.field, c.block, o.cells FROM copies c JOIN originals o
    ON o.sheet = c.sheet AND o.block = c.original ORDER BY c.sheet, c.block;
DELETE FROM fact_days;
INSERT INTO fact_days SELECT 1, sheet, first_second / 86400, MIN(block), MAX(block) FROM fact_blocks
    GROUP BY sheet, first_second / 86400;
DROP TABLE copies;
DROP TABLE originals;
)";

QByteArray filledIn(QByteArray sql, const OldCitySize& size)
{
    const auto days = (size.orders + size.ordersEachDay - 1) / size.ordersEachDay;
    const std::map<QByteArray, std::int64_t> numbers{{"{orders}", size.orders},
                                                     {"{daily}", size.ordersEachDay},
                                                     {"{days}", days},
                                                     {"{skipped}", days * size.ordersEachDay - size.orders},
                                                     {"{restaurants}", size.restaurants},
                                                     {"{couriers}", size.couriers},
                                                     {"{zones}", zonesOfOldCity},
                                                     {"{evening}", busyEvening},
                                                     {"{first}", firstPastOrder},
                                                     {"{opens}", lastDayOpens.time_since_epoch().count()}};
    for (const auto& [name, number] : numbers)
        sql.replace(name, QByteArray::number(number));
    return sql;
}

/// Sets aside the trigger by which an order starts as placed, and returns what puts it back.
QByteArray setGuardsAside(store::Connection& connection)
{
    if (connection.dialect() == store::Dialect::Postgres) {
        connection.script("ALTER TABLE orders DISABLE TRIGGER USER");
        return "ALTER TABLE orders ENABLE TRIGGER USER; ANALYZE orders, order_details, order_lines, "
               "receipts, "
               "order_moves, order_marks, tickets, offers, decisions, assignments, reviews, ledger_entries, "
               "shifts, trips, events, customers;";
    }
    QByteArray restore;
    connection.run("SELECT sql FROM sqlite_master WHERE name = 'orders_start_placed'", {},
                   [&](const store::Cursor& row) { restore = store::fromColumn<QByteArray>(row, 0); });
    connection.script("DROP TRIGGER orders_start_placed");
    return restore;
}

void inBulk(store::Connection& connection, const OldCitySize& size, const std::function<void()>& write)
{
    const bool sqlite = connection.dialect() == store::Dialect::Sqlite;
    if (sqlite) {
        connection.script(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF;"
            "PRAGMA secure_delete = OFF; PRAGMA cache_size = -500000; PRAGMA temp_store = FILE");
    }
    connection.begin(store::Access::Write);
    connection.script(filledIn(describePast, size));
    write();
    connection.script(forgetPast);
    connection.commit();
    if (sqlite)
        connection.script("PRAGMA journal_mode = WAL");
}

} // namespace

void writePastLog(store::Connection& connection, const OldCitySize& size)
{
    inBulk(connection, size, [&] { connection.script(filledIn(insertLog, size)); });
}

void writePastOrders(store::Connection& connection, const City& city, const OldCitySize& size)
{
    inBulk(connection, size, [&] {
        const auto restore = setGuardsAside(connection);
        connection.script(filledIn(insertOrders, size));
        connection.script(restore);
        store::Transaction tx(connection, city);
        const auto end = (firstPastOrder + size.orders) / reports::idsInBlock;
        for (auto block = end - std::min(size.orders, size.ordersEachDay) / reports::idsInBlock; block < end;
             ++block) {
            reports::fileBlock(tx, reports::Sheet::Orders, block);
            reports::fileBlock(tx, reports::Sheet::Offers, block);
            reports::fileBlock(tx, reports::Sheet::Pay, 2 * block);
            reports::fileBlock(tx, reports::Sheet::Pay, 2 * block + 1);
        }
        connection.settle();
        connection.script(filledIn(copyArchive, size));
    });
}

} // namespace tiffin::test
