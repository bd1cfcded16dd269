#include "fleet/history.h"

#include "protocol/roster.h"

#include <QCoreApplication>

namespace tiffin::fleet {
namespace {

struct HistoryText {
    Q_DECLARE_TR_FUNCTIONS(DispatchHistory)
};

} // namespace

void startSpell(store::Transaction& tx, const Order& order, std::optional<DecisionId> decision)
{
    const bool offered = order.assignment == Assignment::Offered;
    tx.insert(AssignmentSpell{.orderId = order.id,
                              .version = order.version,
                              .courierId = *order.courierId,
                              .decisionId = decision,
                              .madeBy = tx.actor(),
                              .madeAt = tx.now(),
                              .offered = offered,
                              .acceptedAt = offered ? std::nullopt : std::optional(tx.now()),
                              .bonus = bonusOn(order, tx.settings())});
}

void promiseBonus(store::Transaction& tx, const Order& order)
{
    tx.post("UPDATE assignments SET bonus = ? WHERE city_id = :city AND order_id = ? AND ended_at IS NULL",
            bonusOn(order, tx.settings()), order.id);
}

Money promisedBonus(store::Transaction& tx, std::span<const OrderId> orders)
{
    Money sum;
    for (const auto order : orders) {
        sum +=
            tx.value<Money>(
                  "SELECT bonus FROM assignments WHERE city_id = :city AND order_id = ? AND ended_at IS NULL",
                  order)
                .value_or(Money());
    }
    return sum;
}

void acceptSpell(store::Transaction& tx, OrderId order)
{
    tx.post(
        "UPDATE assignments SET accepted_at = ? WHERE city_id = :city AND order_id = ? AND ended_at IS NULL",
        tx.now(), order);
}

void endSpell(store::Transaction& tx, OrderId order, AssignmentEnd outcome)
{
    tx.post("UPDATE assignments SET ended_at = ?, outcome = ? "
            "WHERE city_id = :city AND order_id = ? AND ended_at IS NULL",
            tx.now(), outcome, order);
}

std::vector<AssignmentSpell> refusedOffers(store::Transaction& tx)
{
    return tx.select<AssignmentSpell>(
        "outcome IN ('declined', 'lapsed') "
        "AND order_id IN (SELECT id FROM orders WHERE city_id = :city AND closed_at IS NULL) "
        "ORDER BY order_id, version");
}

DecisionId recordDecision(store::Transaction& tx, const AssignTrip& trip, std::span<const Stop> stops)
{
    Decision decision{
        .at = tx.now(), .actor = tx.actor(), .courierId = trip.courierId, .reasons = trip.reasons};
    for (const auto& order : trip.orders)
        decision.orderIds.push_back(order.id);
    decision.batch = std::ranges::any_of(tripsOf(stops), [&](const auto& orders) {
        return orders.size() > 1 && std::ranges::find_first_of(orders, decision.orderIds) != orders.end();
    });
    return tx.add(std::move(decision)).id;
}

Result<std::vector<Decision>> listDecisions(store::Transaction& tx, const ListDecisions& query)
{
    constexpr int longestPage = 1000;
    if (query.limit < 1 || query.limit > longestPage)
        return Error{ErrorCode::Invalid, HistoryText::tr("The limit must be from 1 to 1,000.")};
    constexpr DecisionId last{std::numeric_limits<std::int64_t>::max()};
    return tx.select<Decision>(std::string(query.batchesOnly ? "batch = 1 AND " : "") +
                                   "id > ? AND id < ? ORDER BY id DESC LIMIT ?",
                               query.after.value_or(DecisionId()), query.before.value_or(last), query.limit);
}

Result<DispatchHistory> getHistory(store::Transaction& tx, const GetDispatchHistory& query)
{
    if (!tx.find<Order>(query.orderId))
        return Error{ErrorCode::NotFound, HistoryText::tr("There is no such order.")};
    DispatchHistory history{tx.select<AssignmentSpell>("order_id = ? ORDER BY version", query.orderId)};
    for (const auto& spell : history.assignments) {
        if (spell.decisionId)
            history.decisions.push_back(tx.get<Decision>(*spell.decisionId));
    }
    return history;
}

} // namespace tiffin::fleet
