#include "service/check.h"

#include "catalog/cities.h"
#include "catalog/zones.h"
#include "client/live_view.h"
#include "dining/closing.h"
#include "history/moments.h"
#include "orders/records.h"
#include "rewards/ledger.h"
#include "service/check_fleet.h"
#include "service/street_maps.h"
#include "store/event_log.h"

#include <QCoreApplication>

#include <map>
#include <set>

namespace tiffin::service {
namespace {

struct CheckText {
    Q_DECLARE_TR_FUNCTIONS(Check)
};

/// A query for the ids of the rows that break a rule.
struct StoreRule {
    const char* problem;
    std::string_view offenders;
};

constexpr std::array storeRules{
    StoreRule{QT_TRANSLATE_NOOP("Check", "an order's status is not its last move"),
              "SELECT id FROM orders o WHERE city_id = :city AND (NOT EXISTS (SELECT 1 FROM order_moves m "
              "WHERE m.city_id = o.city_id AND m.order_id = o.id AND m.status = o.status) "
              "OR EXISTS (SELECT 1 FROM order_moves m JOIN order_transitions t ON t.to_status = m.status "
              "WHERE m.city_id = o.city_id AND m.order_id = o.id AND t.from_status = o.status))"},
    StoreRule{
        QT_TRANSLATE_NOOP("Check", "an order made a move that follows from none of its others"),
        "SELECT order_id FROM order_moves m WHERE city_id = :city AND status <> 'placed' AND NOT EXISTS ("
        "SELECT 1 FROM order_moves e JOIN order_transitions t ON t.from_status = e.status "
        "WHERE e.city_id = m.city_id AND e.order_id = m.order_id AND t.to_status = m.status)"},
    StoreRule{QT_TRANSLATE_NOOP("Check", "an order's closing time does not match its status"),
              "SELECT id FROM orders WHERE city_id = :city "
              "AND (closed_at IS NOT NULL) <> (status IN ('delivered', 'rejected', 'cancelled', 'failed'))"},
    StoreRule{QT_TRANSLATE_NOOP("Check", "an order's total is not its receipt's"),
              "SELECT id FROM orders o WHERE city_id = :city AND adjustments = 0 AND NOT EXISTS (SELECT 1 "
              "FROM receipts r "
              "WHERE r.city_id = o.city_id AND r.order_id = o.id AND r.total = o.total)"},
    StoreRule{
        QT_TRANSLATE_NOOP("Check", "a condition has no timer to end it"),
        "SELECT id FROM conditions c WHERE city_id = :city AND ended_at IS NULL AND NOT EXISTS (SELECT 1 "
        "FROM timers t WHERE t.city_id = c.city_id AND t.kind = 'condition_end' AND t.subject = c.id "
        "AND t.due_at = c.until)"},
    StoreRule{QT_TRANSLATE_NOOP("Check", "an order has no details"),
              "SELECT id FROM orders o WHERE city_id = :city AND NOT EXISTS ("
              "SELECT 1 FROM order_details d WHERE d.city_id = o.city_id AND d.id = o.id)"},
    StoreRule{QT_TRANSLATE_NOOP("Check", "an order's courier is not its live assignment's"),
              "SELECT o.id FROM orders o LEFT JOIN assignments a "
              "ON a.city_id = o.city_id AND a.order_id = o.id AND a.ended_at IS NULL WHERE o.city_id = :city "
              "AND COALESCE(a.courier_id, 0) <> CASE WHEN o.closed_at IS NULL THEN COALESCE(o.courier_id, 0) "
              "ELSE 0 END"},
    StoreRule{
        QT_TRANSLATE_NOOP("Check", "a line of an accepted order has no ticket"),
        "SELECT l.order_id FROM order_lines l JOIN orders o ON o.city_id = l.city_id AND o.id = l.order_id "
        "WHERE l.city_id = :city AND o.accepted_at IS NOT NULL AND NOT EXISTS (SELECT 1 FROM tickets t "
        "WHERE t.city_id = l.city_id AND t.order_id = l.order_id AND t.line_number = l.line_number) "
        "AND NOT EXISTS (SELECT 1 FROM order_adjustments a WHERE a.city_id = l.city_id "
        "AND a.order_id = l.order_id AND a.line_number = l.line_number)"},
    StoreRule{
        QT_TRANSLATE_NOOP("Check", "an order's recall does not match its tickets"),
        "SELECT id FROM orders o WHERE city_id = :city AND (recalled = 1) <> EXISTS (SELECT 1 FROM tickets t "
        "WHERE t.city_id = o.city_id AND t.order_id = o.id AND t.state IN ('waiting', 'cooking') "
        "AND (t.recalled = 1 OR o.status = 'ready'))"},
    StoreRule{QT_TRANSLATE_NOOP("Check", "an order's ticket is held with no timer to release it"),
              "SELECT order_id FROM tickets t WHERE city_id = :city AND state = 'waiting' "
              "AND hold IN ('scheduled', 'courier') AND NOT EXISTS (SELECT 1 FROM timers r "
              "WHERE r.city_id = t.city_id AND r.kind = 'ticket_arrival' AND r.subject = t.order_id)"},
    StoreRule{QT_TRANSLATE_NOOP("Check", "an order has left the kitchen with a ticket still open"),
              "SELECT o.id FROM tickets t JOIN orders o ON o.city_id = t.city_id AND o.id = t.order_id "
              "WHERE t.city_id = :city AND t.state IN ('waiting', 'cooking') "
              "AND (o.picked_up_at IS NOT NULL OR o.closed_at IS NOT NULL)"},
    StoreRule{QT_TRANSLATE_NOOP("Check", "a visit has a table after its end, or none before it"),
              "SELECT id FROM visits v WHERE city_id = :city AND (closed_at IS NULL) <> EXISTS ("
              "SELECT 1 FROM dining_tables t WHERE t.city_id = v.city_id AND t.visit_id = v.id)"},
    StoreRule{
        QT_TRANSLATE_NOOP("Check", "an item is outstanding with no live ticket, or after its visit's end"),
        "SELECT id FROM visit_items i WHERE city_id = :city AND state NOT IN ('served', 'cancelled') "
        "AND (closed = 1 OR NOT EXISTS (SELECT 1 FROM tickets t WHERE t.city_id = i.city_id "
        "AND t.visit_id = i.visit_id AND t.line_number = i.line_number AND t.closed_at IS NULL))"},
    StoreRule{
        QT_TRANSLATE_NOOP("Check", "a booking would never lapse"),
        "SELECT id FROM bookings b WHERE city_id = :city AND state = 'expected' AND NOT EXISTS (SELECT 1 "
        "FROM timers t WHERE t.city_id = b.city_id AND t.kind = 'booking_lapse' AND t.subject = b.id)"},
    StoreRule{QT_TRANSLATE_NOOP("Check", "an order sends again one that did not fail"),
              "SELECT o.id FROM orders o JOIN orders f ON f.city_id = o.city_id AND f.id = o.resend_of "
              "WHERE o.city_id = :city AND f.status <> 'failed'"},
    StoreRule{QT_TRANSLATE_NOOP("Check", "an open offer has no deadline"),
              "SELECT id FROM offers o WHERE city_id = :city AND state = 'open' AND NOT EXISTS (SELECT 1 "
              "FROM timers t "
              "WHERE t.city_id = o.city_id AND t.kind = 'offer_deadline' AND t.subject = o.id)"},
    StoreRule{QT_TRANSLATE_NOOP("Check", "a restaurant's rating is not that of its reviews"),
              "SELECT r.id FROM restaurants r LEFT JOIN reviews v "
              "ON v.city_id = r.city_id AND v.restaurant_id = r.id WHERE r.city_id = :city "
              "GROUP BY r.id, r.rating_sum, r.rating_count "
              "HAVING r.rating_sum <> COALESCE(SUM(v.rating), 0) OR r.rating_count <> COUNT(v.id)"},
};

class CityCheck {
public:
    CityCheck(store::Transaction& tx, CheckReport& report, const std::atomic<bool>* stopping)
        : m_tx(tx), m_report(report), m_stopping(stopping)
    {
    }

    void run()
    {
        for (const auto& rule : storeRules)
            blame(CheckText::tr(rule.problem), m_tx.column<std::int64_t>(rule.offenders));
        checkCounters();
        for (const auto part : {checkFleet, checkSearch, checkReports})
            part(m_tx, std::bind_front(&CityCheck::blame, this));
        checkReceipts();
        blame(CheckText::tr("an order's adjustments do not fit its total or what was paid"),
              orders::faultyAdjusted(m_tx));
        blame(CheckText::tr("a bill does not add up"), dining::faultyBills(m_tx));
        blame(CheckText::tr("a restaurant's balance of points is not the sum of its entries"),
              rewards::faultyBalances(m_tx));
        if (m_tx.city().mapVersion > 0 && !loadStreetMap(m_tx))
            say(CheckText::tr("the street map cannot be read"));
        const auto snapshot = store::readSnapshot(m_tx);
        checkRoutes(snapshot);
        blame(CheckText::tr("a zone's bounds are not those of its outline"), catalog::misboundedZones(m_tx));
        checkLog(snapshot);
    }

private:
    void heedStop() const
    {
        if (m_stopping && *m_stopping)
            throw store::StoreError(store::StoreError::Cause::Other, "the check was stopped");
    }

    void say(const QString& problem)
    {
        m_report.problems.push_back(CheckText::tr("In %1, %2.").arg(m_tx.city().name, problem));
    }

    void blame(const QString& problem, const std::vector<std::int64_t>& ids)
    {
        heedStop();
        if (!ids.empty()) {
            say(CheckText::tr("%1 (%2 in all, the first with id %3)")
                    .arg(problem, QString::number(ids.size()),
                         QString::number(*std::ranges::min_element(ids))));
        }
    }

    void checkCounters()
    {
        const QString beyond = "SELECT id FROM %1 WHERE city_id = :city AND id > COALESCE(("
                               "SELECT value FROM counters WHERE city_id = :city AND name = '%1'), 0)";
        for (const auto* table : {"couriers", "customers", "decisions", "dishes", "offers", "orders",
                                  "restaurants", "reviews", "stations", "tickets", "timers", "trips"}) {
            blame(CheckText::tr("a row of %1 is beyond their counter").arg(table),
                  m_tx.column<std::int64_t>(beyond.arg(table).toStdString()));
        }
    }

    static bool addsUp(const Receipt& receipt, std::span<const OrderLine> lines)
    {
        // A parcel has no lines, and its subtotal is the price of its goods.
        Money subtotal = lines.empty() ? receipt.subtotal : Money();
        for (const auto& line : lines)
            subtotal += line.unitPrice * line.quantity;
        const auto total = subtotal - receipt.discount + receipt.deliveryFee + receipt.packagingFee +
                           receipt.tip + (receipt.taxIncluded ? Money() : receipt.tax);
        return subtotal == receipt.subtotal && total == receipt.total;
    }

    void checkReceipts()
    {
        std::vector<std::int64_t> wrong;
        for (OrderId last;; heedStop()) {
            const auto receipts = m_tx.select<Receipt>("order_id > ? ORDER BY order_id LIMIT 1000", last);
            if (receipts.empty())
                break;
            for (const auto& receipt : receipts) {
                if (!addsUp(receipt, m_tx.select<OrderLine>("order_id = ?", receipt.orderId)))
                    wrong.push_back(receipt.orderId.value);
            }
            m_report.orders += std::ssize(receipts);
            last = receipts.back().orderId;
        }
        blame(CheckText::tr("an order's receipt does not add up"), wrong);
    }

    void checkRoutes(const LiveSnapshot& snapshot)
    {
        using Duty = std::tuple<OrderId, CourierId, StopKind, bool>;
        std::map<Duty, int> balance;
        std::vector<std::int64_t> overloaded;
        for (const auto& row : snapshot.rows) {
            if (const auto* route = std::get_if<Route>(&row)) {
                if (const auto room = m_tx.get<Courier>(route->id).capacity;
                    room && peakLoad(route->stops) > *room)
                    overloaded.push_back(route->id.value);
                for (const auto& stop : route->stops)
                    ++balance[{stop.orderId, route->id, stop.kind, stop.offered}];
            } else if (const auto* order = std::get_if<Order>(&row); order && order->courierId) {
                const bool offered = order->assignment == Assignment::Offered;
                --balance[{order->id, *order->courierId, StopKind::Dropoff, offered}];
                balance[{order->id, *order->courierId, StopKind::Pickup, offered}] -=
                    order->pickedUpAt ? 0 : 1;
            }
        }
        blame(CheckText::tr("a route holds more at once than its courier can carry"), overloaded);
        std::set<std::int64_t> wrong;
        for (const auto& [duty, surplus] : balance) {
            if (surplus != 0)
                wrong.insert(std::get<OrderId>(duty).value);
        }
        blame(CheckText::tr("an order's stops are not those on its courier's route"),
              {wrong.begin(), wrong.end()});
    }

    /// The log alone must rebuild the live rows.
    void checkLog(const LiveSnapshot& snapshot)
    {
        LiveView rebuilt;
        for (bool more = true; more; heedStop()) {
            const auto events = store::readEvents(m_tx, rebuilt.sequence(), 1000);
            for (const auto& event : events) {
                if (event.sequence != rebuilt.sequence() + 1)
                    return say(CheckText::tr("event %1 is missing from the log").arg(rebuilt.sequence() + 1));
                rebuilt.apply(event);
            }
            more = !events.empty();
        }
        m_report.events += rebuilt.sequence();
        if (rebuilt.sequence() != snapshot.sequence) {
            say(CheckText::tr("the log ends at event %1 and its counter at %2")
                    .arg(QString::number(rebuilt.sequence()), QString::number(snapshot.sequence)));
        }
        const auto known = m_report.problems.size();
        compare(rebuilt.snapshot(), snapshot);
        if (m_report.problems.size() == known)
            checkCheckpoints(snapshot);
    }

    /// So must the last checkpoints with the events since.
    void checkCheckpoints(const LiveSnapshot& snapshot)
    {
        store::Transaction afterAll(m_tx.connection(), m_tx.city(), Time::max());
        const auto rewound = history::viewAt(afterAll, Time::max());
        if (!rewound && rewound.error().code == ErrorCode::NotFound)
            return;
        if (!rewound || !std::ranges::equal(rewound->snapshot().rows, snapshot.rows, {}, store::encodeRow,
                                            store::encodeRow))
            say(CheckText::tr("the last checkpoints do not give the live rows"));
    }

    void compare(const LiveSnapshot& logged, const LiveSnapshot& stored)
    {
        using Key = std::pair<std::string_view, std::int64_t>;
        std::map<Key, std::array<QByteArray, 2>> rows;
        for (const auto* side : {&logged, &stored}) {
            for (const auto& row : side->rows) {
                const auto key = std::visit(
                    []<class Row>(const Row& value) { return Key{Row::table, value.id.value}; }, row);
                rows[key][side == &logged ? 0 : 1] = store::encodeRow(row);
            }
        }
        std::map<std::string_view, std::vector<std::int64_t>> differing;
        for (const auto& [key, sides] : rows) {
            if (sides[0] != sides[1])
                differing[key.first].push_back(key.second);
        }
        for (const auto& [table, ids] : differing)
            blame(CheckText::tr("a live row of %1 is not what the log says").arg(QString::fromUtf8(table)),
                  ids);
    }

    store::Transaction& m_tx;
    CheckReport& m_report;
    const std::atomic<bool>* m_stopping;
};

} // namespace

Result<CheckReport> check(store::Connection& connection, const std::optional<std::vector<CityId>>& only,
                          const std::atomic<bool>* stopping)
{
    CheckReport report;
    TIFFIN_TRY(store::transact(connection, store::Access::Read, [&] {
        for (const auto& damage : connection.findDamage())
            report.problems.push_back(CheckText::tr("The database is damaged: %1.").arg(damage));
        for (const auto id : only ? *only : catalog::listCities(connection)) {
            const auto city = *catalog::findCity(connection, id);
            store::Transaction tx(connection, city);
            CityCheck(tx, report, stopping).run();
            ++report.cities;
        }
    }));
    return report;
}

} // namespace tiffin::service
