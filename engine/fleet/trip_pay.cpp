#include "fleet/trip_pay.h"

#include "fleet/history.h"
#include "fleet/ledger.h"
#include "geo/globe.h"

namespace tiffin::fleet {
namespace {

constexpr int metresInKilometre = 1000;

bool paysByTrip(const PaySettings& pay)
{
    return (pay.perTrip + pay.perOrder + pay.perKilometre + pay.perWaitingMinute + pay.leastPerTrip).minor >
           0;
}

/// The ledger outlives an erased customer, so it keeps no distance that would single out their door.
int roundedMetres(Metres distance)
{
    constexpr int step = 100;
    return static_cast<int>(std::lround(distance.value / step)) * step;
}

/// An erased customer's door is taken to be the restaurant.
std::pair<GeoPoint, GeoPoint> endsOf(store::Transaction& tx, const Order& order)
{
    const auto kitchen = tx.get<Restaurant>(order.restaurantId).location;
    return {kitchen, tx.get<OrderDetails>(order.id).dropoff.value_or(kitchen)};
}

/// In straight lines through the stops of orders that have ended, in the sequence in which they were made.
Metres lengthOf(store::Transaction& tx, const std::vector<Order>& orders)
{
    std::map<std::tuple<Time, StopKind, OrderId>, GeoPoint> stops;
    for (const auto& order : orders) {
        const auto [kitchen, door] = endsOf(tx, order);
        stops[{*order.pickedUpAt, StopKind::Pickup, order.id}] = kitchen;
        stops[{*order.closedAt, StopKind::Dropoff, order.id}] = door;
    }
    Metres length;
    std::optional<GeoPoint> from;
    for (const auto& [when, place] : stops) {
        length.value += geo::distanceBetween(from.value_or(place), place).value;
        from = place;
    }
    return length;
}

LedgerEntry entryFor(const Order& order, EntryKind kind, Money amount, int quantity = 0)
{
    return {.kind = kind,
            .amount = amount,
            .quantity = quantity,
            .orderId = order.id,
            .orderNumber = order.number};
}

/// What the trip still earns the courier, if none of it is left in their bag. A load that is handed back to
/// them ends their trip twice, so what was booked the first time is taken off.
std::vector<LedgerEntry> tripEntries(store::Transaction& tx, CourierId courier, TripId trip)
{
    const auto& pay = tx.settings().pay;
    if (!paysByTrip(pay))
        return {};
    const auto orders = tx.select<Order>("trip_id = ? AND courier_id = ?", trip, courier);
    if (std::ranges::any_of(orders, &Order::isLive))
        return {};

    std::map<EntryKind, int> unpaid{{EntryKind::Trip, 1},
                                    {EntryKind::Orders, static_cast<int>(orders.size())},
                                    {EntryKind::Distance, roundedMetres(lengthOf(tx, orders))}};
    Money earned;
    for (const auto& booked : tx.select<LedgerEntry>("trip_id = ?", trip)) {
        if (booked.courierId == courier) {
            unpaid[booked.kind] -= booked.quantity;
            earned += booked.amount;
        }
    }
    std::vector<LedgerEntry> entries;
    const auto add = [&](EntryKind kind, Money rate, int per) {
        if (const int quantity = unpaid[kind]; quantity > 0) {
            entries.push_back(
                {.kind = kind, .amount = rate.scaled(quantity, per), .quantity = quantity, .tripId = trip});
            earned += entries.back().amount;
        }
    };
    add(EntryKind::Trip, pay.perTrip, 1);
    add(EntryKind::Orders, pay.perOrder, 1);
    if (pay.perKilometre.minor > 0)
        add(EntryKind::Distance, pay.perKilometre, metresInKilometre);
    if (earned.minor < pay.leastPerTrip.minor)
        entries.push_back({.kind = EntryKind::TopUp, .amount = pay.leastPerTrip - earned, .tripId = trip});
    return entries;
}

} // namespace

std::optional<Time> waitingSince(store::Transaction& tx, const Order& order, const Route& route)
{
    if (!route.arrival || route.arrival->restaurantId != order.restaurantId)
        return std::nullopt;
    const auto accepted = tx.value<Time>("SELECT COALESCE(accepted_at, made_at) FROM assignments "
                                         "WHERE city_id = :city AND order_id = ? AND ended_at IS NULL",
                                         order.id);
    return std::max(route.arrival->at, accepted.value_or(tx.now()));
}

void bookPickup(store::Transaction& tx, const Order& order, const Route& route)
{
    const auto& pay = tx.settings().pay;
    const auto since = pay.perWaitingMinute.minor == 0 ? std::nullopt : waitingSince(tx, order, route);
    if (!since)
        return;
    // An earlier pickup has paid for the time before it.
    const auto from = std::max<Time>(*since + pay.freeWaiting, route.handoverAt.value_or(Time()));
    const auto minutes = static_cast<int>(std::chrono::floor<std::chrono::minutes>(tx.now() - from).count());
    if (minutes <= 0)
        return;
    auto entry = entryFor(order, EntryKind::Waiting, pay.perWaitingMinute * minutes, minutes);
    entry.tripId = order.tripId;
    book(tx, route.id, {std::move(entry)});
}

void bookEnding(store::Transaction& tx, const Order& order)
{
    auto entries = tripEntries(tx, *order.courierId, *order.tripId);
    const auto add = [&](EntryKind kind, std::optional<Money> amount) {
        if (amount && amount->minor > 0)
            entries.push_back(entryFor(order, kind, *amount));
    };
    add(EntryKind::Bonus, promisedBonus(tx, {&order.id, 1}));
    if (order.status == Status::Delivered) {
        add(EntryKind::Tip,
            tx.value<Money>("SELECT tip FROM receipts WHERE city_id = :city AND order_id = ?", order.id));
        if (order.payment == Payment::CashDue)
            add(EntryKind::Cash, order.total);
    }
    book(tx, *order.courierId, std::move(entries));
}

void bookHandOver(store::Transaction& tx, CourierId giver, TripId trip)
{
    book(tx, giver, tripEntries(tx, giver, trip));
}

void bookReturn(store::Transaction& tx, CourierId courier, OrderId order)
{
    const auto returned = tx.get<Order>(order);
    const auto [kitchen, door] = endsOf(tx, returned);
    const int metres = roundedMetres(geo::distanceBetween(door, kitchen));
    const auto amount = tx.settings().pay.perKilometre.scaled(metres, metresInKilometre);
    if (amount.minor > 0 && tx.select<LedgerEntry>("order_id = ? AND kind = 'return'", order).empty())
        book(tx, courier, {entryFor(returned, EntryKind::Return, amount, metres)});
}

} // namespace tiffin::fleet
