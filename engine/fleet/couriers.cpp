#include "fleet/couriers.h"

#include "catalog/phones.h"
#include "catalog/restaurants.h"
#include "fleet/messages.h"
#include "fleet/rota.h"
#include "fleet/routes.h"
#include "fleet/shifts.h"
#include "fleet/side_trips.h"
#include "fleet/trackers.h"

#include <QCoreApplication>

namespace tiffin::fleet {
namespace {

struct CourierText {
    Q_DECLARE_TR_FUNCTIONS(Couriers)
};

/// The courier as they are stored, or what is wrong.
Result<Courier> tidied(store::Transaction& tx, Courier courier)
{
    courier.name = courier.name.trimmed();
    if (courier.name.isEmpty())
        return Error{ErrorCode::Invalid, CourierText::tr("A courier needs a name.")};
    if (courier.capacity.value_or(1) < 1)
        return Error{ErrorCode::Invalid,
                     CourierText::tr("A courier must be able to carry at least one order.")};
    auto phone = catalog::optionalPhone(courier.phone, tx.city().country);
    TIFFIN_TRY(phone);
    courier.phone = std::move(*phone);
    if (courier.dedicatedTo)
        TIFFIN_TRY(catalog::lockRestaurant(tx, *courier.dedicatedTo));
    return courier;
}

Courier withEdits(Courier courier, const EditCourier& edit)
{
    courier.name = edit.name.value_or(courier.name);
    courier.phone = edit.phone.value_or(courier.phone);
    courier.vehicle = edit.vehicle.value_or(courier.vehicle);
    if (edit.capacity || edit.unlimited)
        courier.capacity = edit.capacity;
    if (edit.dedicatedTo || edit.generalFleet)
        courier.dedicatedTo = edit.dedicatedTo;
    return courier;
}

} // namespace

Result<Courier> findCourier(store::Transaction& tx, CourierId id)
{
    if (tx.actsForAnother(Role::Courier, id))
        return Error{ErrorCode::Forbidden, CourierText::tr("A courier can act only for themselves.")};
    auto courier = tx.find<Courier>(id);
    if (!courier)
        return Error{ErrorCode::NotFound, CourierText::tr("There is no such courier.")};
    if (courier->removed)
        return Error{ErrorCode::NotFound,
                     CourierText::tr("%1 is no longer a courier here.").arg(courier->name)};
    return std::move(*courier);
}

Result<std::optional<CourierId>> whoseRows(store::Transaction& tx, std::optional<CourierId> asked)
{
    if (tx.actor().role != Role::Courier)
        return asked;
    if (asked && tx.actsForAnother(Role::Courier, *asked))
        return findCourier(tx, *asked).error();
    return std::optional(CourierId{tx.actor().id});
}

Result<Courier> addCourier(store::Transaction& tx, const AddCourier& command)
{
    const auto draft = tidied(tx, {.name = command.name,
                                   .phone = command.phone,
                                   .vehicle = command.vehicle,
                                   .capacity = command.capacity,
                                   .dedicatedTo = command.dedicatedTo});
    TIFFIN_TRY(draft);
    auto courier = tx.add(*draft);
    tx.insert(Route{.id = courier.id, .changedBy = tx.actor()});
    return courier;
}

Result<Courier> editCourier(store::Transaction& tx, const EditCourier& command)
{
    const auto route = lockRoute(tx, command.courierId);
    TIFFIN_TRY(route);
    auto courier = tx.get<Courier>(command.courierId);
    const auto wanted = tidied(tx, withEdits(courier, command));
    TIFFIN_TRY(wanted);
    if (const int load = peakLoad(route->stops); load > wanted->capacity.value_or(load)) {
        return Error{ErrorCode::OverCapacity,
                     CourierText::tr("%1 is to carry %2 orders at once. Lower the capacity after that trip.")
                         .arg(courier.name, QString::number(load))};
    }
    tx.change(courier, [&](Courier& edited) { edited = *wanted; });
    return courier;
}

Result<Done> setVehicle(store::Transaction& tx, const SetVehicle& command)
{
    auto courier = editCourier(tx, {.courierId = command.courierId,
                                    .vehicle = command.vehicle,
                                    .capacity = command.capacity,
                                    .unlimited = !command.capacity});
    TIFFIN_TRY(courier);
    const auto label = command.label.simplified();
    if (label.size() > SetVehicle::longestLabel)
        return Error{
            ErrorCode::Invalid,
            CourierText::tr("A vehicle's label has %1 characters at most.").arg(SetVehicle::longestLabel)};
    if (!label.isEmpty()) {
        const auto others = tx.select<Courier>(
            "vehicle_label <> '' AND LOWER(vehicle_label) = LOWER(?) AND id <> ?", label, courier->id);
        if (!others.empty())
            return Error{ErrorCode::Conflict,
                         CourierText::tr("%1 has the vehicle %2.").arg(others.front().name, label)};
    }
    tx.change(*courier, [&](Courier& edited) { edited.vehicleLabel = label; });
    return Done{};
}

Result<Done> dedicateCourier(store::Transaction& tx, const DedicateCourier& command)
{
    TIFFIN_TRY(editCourier(tx, {.courierId = command.courierId,
                                .dedicatedTo = command.merchant,
                                .generalFleet = !command.merchant}));
    return Done{};
}

Result<> removeCourier(store::Transaction& tx, CourierId id)
{
    const auto route = lockRoute(tx, id);
    TIFFIN_TRY(route);
    if (!route->stops.empty()) {
        return Error{ErrorCode::Conflict,
                     CourierText::tr("%1 still has order #%2. Finish it or give it to someone else first.")
                         .arg(tx.get<Courier>(id).name,
                              QString::number(tx.get<Order>(route->stops.front().orderId).number))};
    }
    TIFFIN_TRY(removeTracker(tx, {id}));
    for (auto& trip : sideTripsOf(tx, id))
        dropSideTrip(tx, trip);
    eraseMessages(tx, unreadMessagesOf(tx, id));
    signOff(tx, id);
    cancelPlansOf(tx, id);
    auto courier = tx.get<Courier>(id);
    tx.change(courier, [](Courier& edited) {
        edited.removed = true;
        edited.phone.clear();
        edited.vehicleLabel.clear();
        edited.dedicatedTo.reset();
    });
    tx.retire<Route>(id);
    return {};
}

void releaseCouriersOf(store::Transaction& tx, RestaurantId restaurant)
{
    const auto isAtIt = [&](const Route& route) {
        return route.arrival && route.arrival->restaurantId == restaurant;
    };
    for (const auto& seen :
         tx.select<Route>("(wait_at = ? OR arrival IS NOT NULL) ORDER BY id", restaurant)) {
        if (seen.waitAt != restaurant && !isAtIt(seen))
            continue;
        auto route = *tx.lock<Route>(seen.id);
        tx.change(route, [&](Route& edited) {
            if (edited.waitAt == restaurant)
                edited.waitAt.reset();
            if (isAtIt(edited))
                edited.arrival.reset();
        });
    }
    for (auto& courier : tx.lockAll<Courier>("dedicated_to = ? ORDER BY id", restaurant))
        tx.change(courier, [](Courier& edited) { edited.dedicatedTo.reset(); });
}

} // namespace tiffin::fleet
