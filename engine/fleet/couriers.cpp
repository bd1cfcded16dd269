#include "fleet/couriers.h"

#include "catalog/phones.h"
#include "catalog/restaurants.h"
#include "fleet/routes.h"

#include <QCoreApplication>

namespace tiffin::fleet {
namespace {

struct CourierText {
    Q_DECLARE_TR_FUNCTIONS(Couriers)
};

} // namespace

Result<Courier> findCourier(store::Transaction& tx, CourierId id)
{
    if (tx.actsForAnother(Role::Courier, id))
        return Error{ErrorCode::Forbidden, CourierText::tr("A courier can act only for themselves.")};
    if (auto courier = tx.find<Courier>(id))
        return std::move(*courier);
    return Error{ErrorCode::NotFound, CourierText::tr("There is no such courier.")};
}

Result<Courier> addCourier(store::Transaction& tx, const AddCourier& command)
{
    if (command.name.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, CourierText::tr("A courier needs a name.")};
    if (command.capacity.value_or(1) < 1)
        return Error{ErrorCode::Invalid,
                     CourierText::tr("A courier must be able to carry at least one order.")};
    const auto phone =
        command.phone.isEmpty() ? QString() : catalog::normalisePhone(command.phone, tx.city().country);
    if (!phone)
        return Error{ErrorCode::Invalid,
                     CourierText::tr("%1 is not a whole phone number.").arg(command.phone)};
    if (command.dedicatedTo)
        TIFFIN_TRY(catalog::findRestaurant(tx, *command.dedicatedTo));

    auto courier = tx.add(Courier{.name = command.name.trimmed(),
                                  .phone = *phone,
                                  .vehicle = command.vehicle,
                                  .capacity = command.capacity,
                                  .dedicatedTo = command.dedicatedTo});
    tx.insert(Route{.id = courier.id, .changedBy = tx.actor()});
    return courier;
}

Result<Done> startShift(store::Transaction& tx, const StartShift& command)
{
    auto route = lockOwnRoute(tx, command.courierId);
    TIFFIN_TRY(route);
    if (command.endsAt && *command.endsAt < tx.now())
        return Error{ErrorCode::Invalid, CourierText::tr("A shift cannot end in the past.")};
    auto courier = tx.get<Courier>(command.courierId);
    if (!courier.onShift && route->stops.empty())
        tx.change(*route, [&](Route& edited) { edited.idleSince = tx.now(); });
    tx.change(courier, [&](Courier& edited) {
        edited.onShift = true;
        edited.shiftEndsAt = command.endsAt;
    });
    return Done{};
}

void signOff(store::Transaction& tx, CourierId id)
{
    auto courier = tx.get<Courier>(id);
    tx.change(courier, [](Courier& edited) {
        edited.onShift = false;
        edited.shiftEndsAt.reset();
    });
    auto route = tx.get<Route>(id);
    tx.change(route, [](Route& edited) {
        edited.waitAt.reset();
        if (edited.stops.empty())
            edited.arrival.reset();
    });
}

} // namespace tiffin::fleet
