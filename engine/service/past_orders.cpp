#include "service/past_orders.h"

#include "protocol/dispatch.h"

#include <set>

namespace tiffin::service {
namespace {

/// A column of the orders that were to start in a span, which it takes twice. One wanted now starts as it is
/// placed.
std::string ofStartingOrders(const std::string& column)
{
    return "(SELECT " + column +
           " FROM orders WHERE city_id = :city AND placed_at >= ? AND placed_at < ? AND due_at IS NULL "
           "UNION ALL SELECT " +
           column +
           " FROM orders WHERE city_id = :city AND due_at IS NOT NULL AND start_at >= ? AND start_at < ?)";
}

/// The rows of a table that belong to those orders.
template <class Row>
std::vector<Row> rowsOfOrders(store::Transaction& tx, const std::string& key, Time from, Time until)
{
    return tx.select<Row>(key + " IN " + ofStartingOrders("id"), from, until, from, until);
}

DayOrder pastOrderOf(const Order& order)
{
    DayOrder past{.id = order.id,
                  .kind = order.kind,
                  .restaurantId = order.restaurantId,
                  .placedAt = order.placedAt,
                  .startAt = order.startAt,
                  .dueAt = order.dueAt,
                  .targetAt = order.targetAt,
                  .acceptedAt = order.acceptedAt,
                  .promisedReadyAt = order.promisedReadyAt,
                  .inKitchenAt = std::max(order.startAt, order.acceptedAt.value_or(order.startAt)),
                  .readyAt = order.readyAt,
                  .readyInferred = order.readyInferred,
                  .status = order.status,
                  .closedAt = order.closedAt};
    if (order.pickedUpAt && order.courierId && order.tripId)
        past.delivery = {*order.courierId, *order.tripId, *order.pickedUpAt, {}, *order.pickedUpAt};
    return past;
}

void addLines(store::Transaction& tx, std::map<OrderId, DayOrder>& orders, Time from, Time until)
{
    for (const auto& line : rowsOfOrders<OrderLine>(tx, "order_id", from, until)) {
        auto& lines = orders[line.orderId].lines;
        lines.resize(std::max(lines.size(), static_cast<std::size_t>(line.lineNumber)));
        lines[static_cast<std::size_t>(line.lineNumber - 1)] = {line.dishId, line.quantity};
    }
    for (const auto& ticket : rowsOfOrders<Ticket>(tx, "order_id", from, until)) {
        auto& order = orders[*ticket.orderId];
        // A substitute's ticket has a number beyond the order's own lines.
        if (ticket.remake || ticket.lineNumber > std::ssize(order.lines))
            continue;
        order.inKitchenAt =
            std::max(order.inKitchenAt, std::min(ticket.arrivesAt, order.readyAt.value_or(ticket.arrivesAt)));
        // A recalled dish, or one that was bumped without being started, was not timed.
        if (ticket.startedAt && ticket.startedAt != ticket.readyAt) {
            auto& line = order.lines[static_cast<std::size_t>(ticket.lineNumber - 1)];
            line.startedAt = ticket.startedAt;
            line.doneAt = ticket.readyAt;
        }
    }
    // Lines that are all done make the order ready, and a remake may have kept this one waiting.
    for (auto& [id, order] : orders) {
        const auto last = std::ranges::max_element(order.lines, {}, &DayLine::doneAt);
        if (last != order.lines.end() && last->doneAt && order.readyAt &&
            std::ranges::all_of(order.lines, [](const DayLine& line) { return line.doneAt.has_value(); }))
            last->doneAt = order.readyAt;
    }
}

} // namespace

std::vector<DayOrder> readPastOrders(store::Transaction& tx, Time from, Time until)
{
    std::map<OrderId, DayOrder> orders;
    for (const auto& order : rowsOfOrders<Order>(tx, "id", from, until))
        orders[order.id] = pastOrderOf(order);
    addLines(tx, orders, from, until);
    tx.forEach(
        "SELECT id, dropoff_lat, dropoff_lon FROM order_details "
        "WHERE city_id = :city AND dropoff_lat IS NOT NULL AND id IN " +
            ofStartingOrders("id"),
        [&](const store::Cursor& row) { orders[{row.integer(0)}].door = {row.real(1), row.real(2)}; }, from,
        until, from, until);
    tx.forEach(
        "SELECT order_id, reason FROM order_moves WHERE city_id = :city AND reason IS NOT NULL AND order_id "
        "IN " +
            ofStartingOrders("id"),
        [&](const store::Cursor& row) {
            orders[{row.integer(0)}].endReason = store::fromColumn<EndReason>(row, 1);
        },
        from, until, from, until);
    for (const auto& spell : rowsOfOrders<AssignmentSpell>(tx, "order_id", from, until)) {
        auto& order = orders[spell.orderId];
        order.overridden = order.overridden || spell.madeBy.role == Role::Dispatcher;
        if (order.delivery && spell.outcome.value_or(AssignmentEnd::Completed) == AssignmentEnd::Completed)
            order.delivery->takenAt = spell.acceptedAt.value_or(spell.madeAt);
    }

    std::vector<DayOrder> inSequence;
    inSequence.reserve(orders.size());
    for (auto& [id, order] : orders)
        inSequence.push_back(std::move(order));
    std::ranges::stable_sort(inSequence, {}, &DayOrder::placedAt);
    return inSequence;
}

Money payForOrders(store::Transaction& tx, Time from, Time until)
{
    const auto sumOf = [&](const std::string& entries, const std::string& column) {
        return *tx.value<Money>("SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM ledger_entries "
                                "WHERE city_id = :city AND " +
                                    entries + " IN " + ofStartingOrders(column),
                                from, until, from, until);
    };
    return sumOf("kind IN ('trip', 'orders', 'distance', 'top_up') AND trip_id", "trip_id") +
           sumOf("kind IN ('waiting', 'return', 'bonus') AND order_id", "id");
}

std::map<CourierId, OfferTally> offersForOrders(store::Transaction& tx, Time from, Time until)
{
    std::map<CourierId, OfferTally> tallies;
    std::set<std::pair<CourierId, Time>> counted;
    for (const auto& spell : rowsOfOrders<AssignmentSpell>(tx, "order_id", from, until)) {
        // The orders of a batch are one offer.
        if (!spell.offered || !counted.emplace(spell.courierId, spell.madeAt).second)
            continue;
        auto& tally = tallies[spell.courierId];
        tally.declined += spell.outcome == AssignmentEnd::Declined ? 1 : 0;
        tally.lapsed += spell.outcome == AssignmentEnd::Lapsed ? 1 : 0;
        if (spell.acceptedAt) {
            ++tally.accepted;
            tally.answering += std::chrono::round<Seconds>(*spell.acceptedAt - spell.madeAt);
        }
    }
    return tallies;
}

int countOrders(store::Transaction& tx, Time from, Time until)
{
    return *tx.value<int>("SELECT COUNT(*) FROM " + ofStartingOrders("id") + " starting", from, until, from,
                          until);
}

std::optional<Time> lastStartBefore(store::Transaction& tx, Time time)
{
    return std::max(tx.value<Time>("SELECT placed_at FROM orders WHERE city_id = :city AND placed_at < ? "
                                   "AND due_at IS NULL ORDER BY placed_at DESC LIMIT 1",
                                   time),
                    tx.value<Time>("SELECT start_at FROM orders WHERE city_id = :city AND due_at IS NOT NULL "
                                   "AND start_at < ? ORDER BY start_at DESC LIMIT 1",
                                   time));
}

} // namespace tiffin::service
