#include "orders/editing.h"

#include "catalog/cities.h"
#include "catalog/delivery_terms.h"
#include "catalog/menus.h"
#include "catalog/restaurants.h"
#include "orders/placing.h"
#include "orders/records.h"

#include <QCoreApplication>

namespace tiffin::orders {
namespace {

struct EditingText {
    Q_DECLARE_TR_FUNCTIONS(Editing)
};

Result<> checkResendable(store::Transaction& tx, const OrderRecord& failed)
{
    const auto number = QString::number(failed.order.number);
    if (failed.order.status != Status::Failed)
        return Error{ErrorCode::Conflict,
                     EditingText::tr("Order %1 has not failed, so it cannot be sent again.").arg(number)};
    if (const auto again = tx.select<Order>("resend_of = ?", failed.order.id); !again.empty()) {
        const auto placing = tx.select<OrderMove>("order_id = ? AND status = 'placed'", again.front().id);
        return Error{ErrorCode::Stale,
                     EditingText::tr("%1 was first, and has sent order %2 again as order %3.")
                         .arg(catalog::nameOf(tx, placing.front().actor), number,
                              QString::number(again.front().number))};
    }
    if (failed.details.erased)
        return Error{ErrorCode::Conflict,
                     EditingText::tr("The customer of order %1 has been erased.").arg(number)};
    return {};
}

void copyContents(store::Transaction& tx, OrderRecord record, OrderId to)
{
    record.details.id = to;
    record.details.endNote.clear();
    tx.insert(record.details);
    for (auto& line : record.lines) {
        line.orderId = to;
        tx.insert(line);
    }
    record.receipt.orderId = to;
    tx.insert(record.receipt);
    tx.insert(OrderMove{.orderId = to, .at = tx.now(), .actor = tx.actor()});
}

} // namespace

Result<Schedule> reschedule(store::Transaction& tx, const Order& order, std::optional<Time> due)
{
    TIFFIN_TRY(checkDue(tx, due));
    const auto restaurant = tx.get<Restaurant>(order.restaurantId);
    const auto start = startOf(tx, restaurant, order.kind, due);
    // One that was to have started already, and still is, keeps its place in the kitchen's queue.
    const bool moves = !order.pickedUpAt && (start > tx.now() || order.startAt > tx.now());
    Schedule schedule{due, moves ? start : order.startAt, {}, order.promisedReadyAt};
    schedule.targetAt =
        due.value_or((order.dueAt ? tx.now() : order.placedAt) + tx.settings().targetClickToDoor);
    if (!moves)
        return schedule;

    if (std::chrono::abs(start - order.startAt) > 12h &&
        catalog::localDay(tx.city(), start) != catalog::localDay(tx.city(), order.startAt)) {
        return Error{ErrorCode::Invalid,
                     EditingText::tr("That is another day, which numbers its orders afresh. Cancel this "
                                     "order and take a new one.")};
    }
    if (order.status > Status::Accepted)
        return schedule;
    TIFFIN_TRY(checkOpen(tx, restaurant, start));
    if (order.promisedReadyAt)
        schedule.promisedReadyAt = start + restaurant.prepTime;
    return schedule;
}

Result<> checkDropoff(store::Transaction& tx, const Order& order, GeoPoint dropoff)
{
    if (!order.isDelivery())
        return Error{ErrorCode::Invalid,
                     EditingText::tr("Order %1 is a collection, so it has no address.").arg(order.number)};
    if (!dropoff.isValid())
        return Error{ErrorCode::Invalid, EditingText::tr("The drop-off is not a latitude and longitude.")};
    return checkReach(tx.get<Restaurant>(order.restaurantId), dropoff);
}

std::optional<ZoneId> zoneOf(store::Transaction& tx, const Order& order, GeoPoint dropoff)
{
    return catalog::deliveryTerms(tx, tx.get<Restaurant>(order.restaurantId), dropoff, tx.now()).zoneId;
}

Result<Order> placeAgain(store::Transaction& tx, const Order& failed, const ResendOrder& command)
{
    auto record = *getOrder(tx, {failed.id});
    TIFFIN_TRY(checkResendable(tx, record));
    const auto restaurant = catalog::lockRestaurant(tx, failed.restaurantId);
    TIFFIN_TRY(restaurant);
    TIFFIN_TRY(checkOpen(tx, *restaurant, tx.now()));
    if (const auto& door = command.dropoff) {
        TIFFIN_TRY(checkDropoff(tx, failed, {door->lat, door->lon}));
        record.details.address = door->address;
        record.details.dropoff = GeoPoint{door->lat, door->lon};
    }

    Order order{.number = dailyNumber(tx, tx.now()),
                .kind = failed.kind,
                .restaurantId = failed.restaurantId,
                .customerId = failed.customerId,
                .total = record.receipt.total,
                .payment = failed.payment == Payment::Paid ? Payment::Paid : Payment::CashDue,
                .movedBy = tx.actor().role,
                .placedAt = tx.now(),
                .startAt = tx.now(),
                .targetAt = tx.now() + tx.settings().targetClickToDoor,
                .zoneId = zoneOf(tx, failed, *record.details.dropoff),
                .resendOf = failed.id};
    for (const auto& line : record.lines) {
        TIFFIN_TRY(catalog::takePortions(tx, failed.restaurantId, line.dishId, line.quantity));
        order.itemCount += line.quantity;
    }
    order = tx.add(order);
    copyContents(tx, std::move(record), order.id);
    return order;
}

} // namespace tiffin::orders
