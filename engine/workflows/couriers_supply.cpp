#include "fleet/history.h"
#include "fleet/offers.h"
#include "fleet/routes.h"
#include "orders/assignment.h"
#include "orders/status.h"
#include "protocol/roster.h"
#include "workflows/couriers.h"

#include <QCoreApplication>

#include <set>

namespace tiffin::workflows {
namespace {

struct SupplyText {
    Q_DECLARE_TR_FUNCTIONS(Supply)
};

/// Deliveries that await pickup and that no courier has accepted.
Result<std::vector<Order>> lockUntaken(store::Transaction& tx, const std::vector<OrderId>& ids)
{
    if (ids.empty())
        return Error{ErrorCode::Invalid, SupplyText::tr("Name at least one order.")};
    std::vector<Order> locked;
    for (const auto id : std::set(ids.begin(), ids.end())) {
        const auto seen = orders::lock(tx, id);
        TIFFIN_TRY(seen);
        auto order = orders::lockForDispatch(tx, {id, seen->version});
        TIFFIN_TRY(order);
        if (order->assignment == Assignment::Assigned)
            return orders::alreadyReassigned(tx, *order);
        locked.push_back(std::move(*order));
    }
    return locked;
}

Result<Done> poolOrders(store::Transaction& tx, const PoolOrders& command)
{
    auto untaken = lockUntaken(tx, command.orderIds);
    TIFFIN_TRY(untaken);
    for (auto& order : *untaken) {
        if (command.pooled && order.pinned)
            return Error{ErrorCode::Conflict,
                         SupplyText::tr("Order %1 is on hold. Release it first.").arg(order.number)};
        orders::setPooled(tx, order, command.pooled);
    }
    return Done{};
}

Result<Done> setBonus(store::Transaction& tx, const SetBonus& command)
{
    auto untaken = lockUntaken(tx, command.orderIds);
    TIFFIN_TRY(untaken);
    std::set<CourierId> asked;
    for (auto& order : *untaken) {
        if (order.bonus == command.bonus)
            continue;
        orders::setBonus(tx, order, command.bonus);
        if (order.courierId) {
            fleet::promiseBonus(tx, order);
            asked.insert(*order.courierId);
        }
    }
    for (const auto courier : asked) {
        TIFFIN_TRY(fleet::lockRoute(tx, courier));
        if (auto offer = fleet::openOfferOf(tx, courier)) {
            fleet::closeOffer(tx, *offer, OfferState::Withdrawn);
            fleet::makeOffer(tx, courier, offer->orderIds, fleet::promisedBonus(tx, offer->orderIds));
        }
    }
    return Done{};
}

} // namespace

void addSupplyHandlers(store::Handlers& handlers)
{
    handlers.add(poolOrders);
    handlers.add(setBonus);
}

} // namespace tiffin::workflows
