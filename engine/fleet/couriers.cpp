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

} // namespace tiffin::fleet
