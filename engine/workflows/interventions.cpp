#include "workflows/interventions.h"

#include "fleet/couriers.h"
#include "fleet/messages.h"
#include "fleet/side_trips.h"
#include "orders/interventions.h"

#include <QCoreApplication>

#include <set>

namespace tiffin::workflows {
namespace {

struct SteppingInText {
    Q_DECLARE_TR_FUNCTIONS(SteppingIn)
};

Result<Done> messageCouriers(store::Transaction& tx, const MessageCouriers& command)
{
    const auto text = command.text.trimmed();
    if (text.isEmpty())
        return Error{ErrorCode::Invalid, SteppingInText::tr("A message needs some words.")};
    if (command.courierIds.empty())
        return Error{ErrorCode::Invalid, SteppingInText::tr("Name at least one courier.")};

    for (const auto id : std::set(command.courierIds.begin(), command.courierIds.end())) {
        TIFFIN_TRY(fleet::findCourier(tx, id));
        auto about = ordersOn(tx.get<Route>(id).stops);
        const auto isOther = [&](OrderId order) { return std::ranges::count(command.orderIds, order) == 0; };
        const bool named = !std::ranges::all_of(about, isOther);
        if (named)
            std::erase_if(about, isOther);
        const auto message = fleet::sendMessage(
            tx, id, text, named && about.size() == 1 ? std::optional(about.front()) : std::nullopt);
        orders::recordIntervention(tx,
                                   {.kind = InterventionKind::Message, .courierId = id, .messageId = message},
                                   {.note = text}, about);
    }
    return Done{};
}

Result<Done> setDispatchMode(store::Transaction& tx, const SetDispatchMode& command)
{
    if (!command.zoneId) {
        if (!command.mode)
            return Error{ErrorCode::Invalid,
                         SteppingInText::tr("The city needs a mode. Only a zone can go without.")};
        auto city = *tx.lock<City>(tx.city().id);
        tx.change(city, [&](City& edited) { edited.settings.dispatchMode = *command.mode; });
        return Done{};
    }
    auto zone = tx.lock<Zone>(*command.zoneId);
    if (!zone || !zone->isLive())
        return Error{ErrorCode::NotFound, SteppingInText::tr("There is no such zone.")};
    if (zone->dispatchMode != command.mode) {
        tx.change(*zone, [&](Zone& edited) {
            edited.dispatchMode = command.mode;
            ++edited.version;
        });
    }
    return Done{};
}

} // namespace

std::vector<OrderId> ordersOn(std::span<const Stop> stops)
{
    std::vector<OrderId> orders;
    for (const auto& stop : stops) {
        if (stop.kind == StopKind::Dropoff)
            orders.push_back(stop.orderId);
    }
    return orders;
}

void addInterventionHandlers(store::Handlers& handlers, const CourierLocator& placeOf)
{
    handlers.add<HandOverLoad>([placeOf](store::Transaction& tx, const HandOverLoad& command) {
        return handOverLoad(tx, command, placeOf);
    });
    handlers.add(editOrder);
    handlers.add(resendOrder);
    handlers.add(relieveCourier);
    handlers.add(returnOrders);
    handlers.add(messageCouriers);
    handlers.add(setDispatchMode);
    handlers.add(fleet::finishSideTrip);
    handlers.add(fleet::acknowledgeMessage);
    handlers.add(fleet::listMessages);
    handlers.add(orders::getInterventions);
}

} // namespace tiffin::workflows
