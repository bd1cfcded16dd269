#include "workflows/counter.h"

#include "catalog/categories.h"
#include "catalog/menus.h"
#include "catalog/restaurants.h"
#include "orders/adjustments.h"
#include "orders/records.h"
#include "orders/status.h"
#include "orders/takings.h"
#include "rewards/judging.h"
#include "workflows/cooking.h"
#include "workflows/rearrangement.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct CounterText {
    Q_DECLARE_TR_FUNCTIONS(Counter)
};

/// A courier could make another trip in this time.
constexpr Seconds delayThatFreesCourier = 15min;

Result<Order> pushBackOrder(store::Transaction& tx, const PushBackOrder& command)
{
    auto order = orders::lock(tx, command.orderId);
    TIFFIN_TRY(order);
    if (order->status != Status::Accepted && order->status != Status::Preparing)
        return orders::notAt(tx, *order, Status::Preparing);
    TIFFIN_TRY(catalog::checkDelay(command.by));
    rewards::judgePushBack(tx, *order);
    tx.change(*order, [&](Order& later) {
        later.promisedReadyAt = std::max(*later.promisedReadyAt, tx.now()) + command.by;
        later.notReadyBefore = later.promisedReadyAt;
    });
    if (order->courierId && !order->pinned && command.by >= delayThatFreesCourier)
        TIFFIN_TRY(takeBack(tx, {&*order, 1}, AssignmentEnd::Withdrawn));
    return order;
}

Result<Adjustment> adjustLine(store::Transaction& tx, const AdjustLine& command)
{
    auto order = orders::lock(tx, command.orderId);
    TIFFIN_TRY(order);
    const auto lines = orders::linesOf(tx, order->id);
    auto adjustment = orders::adjust(tx, *order, command);
    TIFFIN_TRY(adjustment);

    const auto& line = *std::ranges::find(lines, command.lineNumber, &OrderLine::lineNumber);
    bool untouched = true;
    if (order->acceptedAt) {
        if (adjustment->substitute)
            sendLines(tx, *order, {&*adjustment->substitute, 1}, line.name);
        untouched = withdrawLine(tx, *order, line.lineNumber, line.quantity - adjustment->quantity);
    }
    // Portions that turned out not to exist must not be sold again.
    if (untouched && command.reason != AdjustmentReason::OutOfStock)
        catalog::returnPortions(tx, line.dishId, adjustment->quantity);
    rewards::judgeAdjustment(tx, *adjustment);
    return adjustment;
}

Result<Adjustment> refundOrder(store::Transaction& tx, const RefundOrder& command)
{
    auto refund = orders::refund(tx, command);
    if (refund)
        rewards::judgeAdjustment(tx, *refund);
    return refund;
}

Result<std::vector<OrderLine>> listOrdersWithDish(store::Transaction& tx, const ListOrdersWithDish& query)
{
    const auto dish = tx.find<Dish>(query.dishId);
    if (!dish || tx.actsForAnother(Role::Restaurant, dish->restaurantId))
        return Error{ErrorCode::NotFound, CounterText::tr("There is no such dish.")};
    std::vector<OrderLine> held;
    for (const auto& order : tx.select<Order>("closed_at IS NULL AND restaurant_id = ? AND status IN "
                                              "('placed', 'accepted', 'preparing') ORDER BY id",
                                              dish->restaurantId)) {
        const auto cooked = tx.column<int>("SELECT line_number FROM tickets WHERE city_id = :city AND "
                                           "order_id = ? AND state = 'ready' AND closed_at IS NULL",
                                           order.id);
        std::ranges::copy_if(
            orders::linesOf(tx, order.id), std::back_inserter(held), [&](const OrderLine& line) {
                return line.dishId == dish->id && std::ranges::count(cooked, line.lineNumber) == 0;
            });
    }
    return held;
}

} // namespace

void addCounterHandlers(store::Handlers& handlers)
{
    handlers.add(catalog::setBusy);
    handlers.add(pushBackOrder);
    handlers.add(adjustLine);
    handlers.add(refundOrder);
    handlers.add(orders::listEnded);
    handlers.add(listOrdersWithDish);
    handlers.add(catalog::arrangeMenu);
    handlers.add(catalog::renameCategory);
}

} // namespace tiffin::workflows
