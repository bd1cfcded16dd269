#include "dispatch/reorder.h"

#include "dispatch/timing.h"
#include "dispatch/warnings.h"

#include <QCoreApplication>

namespace tiffin::dispatch {
namespace {

struct ReorderText {
    Q_DECLARE_TR_FUNCTIONS(Reorder)
};

Result<std::vector<SnapshotStop>> resequenced(const Snapshot& snapshot, const SnapshotCourier& courier,
                                              const std::vector<Stop>& wanted)
{
    const Error changed{ErrorCode::Stale, ReorderText::tr("This courier's stops have changed meanwhile.")};
    if (wanted.size() != courier.stops.size())
        return changed;
    auto stops = courier.stops;
    auto next = stops.begin();
    for (const auto& stop : wanted) {
        // Of an order's stops that are left, its pickup is found first.
        const auto found = std::ranges::find(next, stops.end(), findById(snapshot.orders, stop.orderId),
                                             &SnapshotStop::order);
        if (found == stops.end() || (found->kind != stop.kind && stop.kind == StopKind::Pickup))
            return changed;
        if (found->kind != stop.kind) {
            return Error{ErrorCode::Invalid,
                         ReorderText::tr("Order %1 must be picked up before it is dropped off.")
                             .arg(snapshot.orders[found->order].number)};
        }
        std::rotate(next++, found, found + 1);
    }
    return stops;
}

Result<> checkRoom(const PlanCourier& courier)
{
    int load = loadOf(courier.committed);
    for (const auto& stop : courier.committed) {
        load += stop.isPickup() ? 1 : -1;
        if (stop.isPickup() && load > courier.capacity) {
            return Error{ErrorCode::OverCapacity,
                         ReorderText::tr("This courier has room for only %n order(s) at once.", nullptr,
                                         courier.capacity)};
        }
    }
    return {};
}

} // namespace

Result<OverridePreview> previewReorder(const Snapshot& snapshot, const DispatchSettings& settings,
                                       const PreviewOverride& wanted)
{
    const auto index = wanted.courierId ? findById(snapshot.couriers, *wanted.courierId) : nobody;
    if (index == nobody || snapshot.couriers[index].stops.empty())
        return Error{ErrorCode::NotFound, ReorderText::tr("Choose a courier who has stops to make.")};
    const auto& courier = snapshot.couriers[index];
    const auto stops = resequenced(snapshot, courier, wanted.stops);
    TIFFIN_TRY(stops);

    // Times are all that is wanted, and other couriers have no bearing on them.
    Snapshot alone{snapshot.now,         snapshot.travel, snapshot.answerTime,
                   snapshot.restaurants, snapshot.orders, {courier}};
    const Tuning tuning;
    const Problem before(alone, settings, tuning);
    alone.couriers.front().stops = *stops;
    const Problem after(alone, settings, tuning);
    TIFFIN_TRY(checkRoom(after.couriers.front()));

    OverridePreview result{
        .assign =
            AssignTrip{.courierId = courier.id, .routeVersion = courier.routeVersion, .stops = wanted.stops}};
    for (const auto& stop : after.couriers.front().committed) {
        const auto& order = snapshot.orders[stop.order];
        if (stop.isPickup()) {
            if (std::ranges::find(wanted.orderIds, order.id) != wanted.orderIds.end())
                result.assign->orders.push_back({order.id, order.version});
            continue;
        }
        result.arrivals.push_back(
            {order.id, before.timeAt(before.orders[stop.order].promised), after.timeAt(stop.at)});
        const auto& route = after.couriers.front().committed;
        const auto pickupAt = order.pickedUpAt
                                  ? *order.pickedUpAt
                                  : after.timeAt(stopOf(spanOf(route), stop.order, StopKind::Pickup).at);
        result.assign->reasons.arrivals.push_back({order.id, order.number,
                                                   snapshot.restaurants[order.restaurant].id, pickupAt,
                                                   after.timeAt(stop.at)});
        warnOfBatch(before, stop, result.warnings);
    }
    return result;
}

} // namespace tiffin::dispatch
