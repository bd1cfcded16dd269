#include "tests/system/audits.h"

#include "service/check.h"
#include "store/event_log.h"
#include "tests/system/broken.h"
#include "tests/system/scene.h"

namespace tiffin::test {
namespace {

template <class Row>
void auditRow(store::Transaction& tx, decltype(Row::id) id, const LiveView& view)
{
    static const auto isLive = [] {
        if constexpr (requires { Row::liveWhen; })
            return "id = ? AND " + std::string(Row::liveWhen);
        return std::string("id = ?");
    }();
    const auto stored = tx.select<Row>(isLive, id);
    const auto* followed = view.rows<Row>().find(id);
    const auto inTable = stored.empty() ? QByteArray("nothing") : store::encodeRow(stored.front());
    const auto inLog = followed ? store::encodeRow(*followed) : QByteArray("nothing");
    if (inTable != inLog)
        throw Broken(promise::projections, "the log has " + inLog + " where the table has " + inTable);
}

void auditAssignments(store::Transaction& tx, const Order& order, const LiveView& view)
{
    const auto stored = tx.column<CourierId>(
        "SELECT courier_id FROM assignments WHERE city_id = :city AND order_id = ? AND ended_at IS NULL",
        order.id);
    const auto* live = view.orders().find(order.id);
    require(stored == (live && live->courierId ? std::vector{*live->courierId} : std::vector<CourierId>()),
            promise::assignment, "order %1 has %2 live assignments, which are not its courier's", order.id,
            std::ssize(stored));
}

void compareRows(const LiveSnapshot& expected, const LiveSnapshot& found, const char* where)
{
    const auto [mine, theirs] =
        std::ranges::mismatch(expected.rows, found.rows, {}, store::encodeRow, store::encodeRow);
    const auto words = [](auto row, const LiveSnapshot& of) {
        return row == of.rows.end() ? QString("nothing") : QString(store::encodeRow(*row));
    };
    require(mine == expected.rows.end() && theirs == found.rows.end(), promise::projections,
            "the events give %1 where %2 has %3", words(mine, expected), where, words(theirs, found));
}

void requireNoDetails(store::Transaction& tx, const std::string& rows, const char* text)
{
    const auto found = tx.value<QString>("SELECT " + std::string(text) + " FROM " + rows + " AND " + text +
                                         " LIKE '%" + personalMark + "%' LIMIT 1");
    require(!found, promise::privacy, "%1 holds %2", rows.c_str(), found.value_or(QString()));
}

} // namespace

void auditTouchedRows(store::Transaction& tx, std::span<const Event> events, const LiveView& view)
{
    std::set<std::pair<std::size_t, std::int64_t>> seen;
    for (const auto& event : events) {
        for (const auto& change : event.changes) {
            std::visit(
                [&]<class Row>(const Row& row) {
                    if (!seen.emplace(change.row.index(), row.id.value).second)
                        return;
                    auditRow<Row>(tx, row.id, view);
                    if constexpr (std::is_same_v<Row, Order>)
                        auditAssignments(tx, row, view);
                },
                change.row);
        }
    }
}

void auditErasure(store::Transaction& tx, CustomerId customer)
{
    const auto id = std::to_string(customer.value);
    const auto theirs = " IN (SELECT id FROM orders WHERE city_id = :city AND customer_id = " + id + ")";
    requireNoDetails(tx, "customers WHERE id = " + id, "name || address || note");
    requireNoDetails(tx, "order_details WHERE id" + theirs,
                     "customer_name || address || notes || line_notes || end_note");
    requireNoDetails(tx, "reviews WHERE order_id" + theirs, "comment");
    requireNoDetails(tx, "courier_messages WHERE order_id" + theirs, "text");
    requireNoDetails(
        tx,
        "interventions WHERE id IN (SELECT intervention_id FROM intervened_orders WHERE order_id" + theirs +
            ")",
        "note");
}

void auditEverything(Rig& rig, const LiveView& view)
{
    const auto followed = view.snapshot();
    compareRows(followed, rig.view().snapshot(), "the engine's view");
    rig.read([&](store::Transaction& tx) {
        compareRows(followed, store::readSnapshot(tx), "the database");
        requireNoDetails(tx, "events WHERE city_id = :city", "changes");
        requireNoDetails(tx, "requests WHERE city_id = :city", "reply");
    });
    const auto report = service::check(rig.store().sound());
    if (!report)
        throw Broken(promise::answers, report.error().message);
    if (!report->problems.empty())
        throw Broken(promise::projections, report->problems.front());
}

} // namespace tiffin::test
