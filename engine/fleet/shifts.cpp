#include "fleet/shifts.h"

#include "fleet/couriers.h"
#include "fleet/routes.h"
#include "fleet/voice.h"

#include <QCoreApplication>

namespace tiffin::fleet {
namespace {

struct ShiftText {
    Q_DECLARE_TR_FUNCTIONS(Shifts)
};

Result<> checkShift(store::Transaction& tx, const StartShift& command)
{
    if (command.endsAt && *command.endsAt < tx.now())
        return Error{ErrorCode::Invalid, ShiftText::tr("A shift cannot end in the past.")};
    if (command.byVoice && tx.actor().role != Role::Dispatcher)
        return Error{ErrorCode::Forbidden,
                     ShiftText::tr("Only a dispatcher can sign a courier on by voice.")};
    if (command.byVoice && !command.place)
        return Error{ErrorCode::Invalid,
                     ShiftText::tr("A courier who works by voice needs a place to start from.")};
    if (!command.byVoice && command.place)
        return Error{
            ErrorCode::Invalid,
            ShiftText::tr("Only a courier who works by voice is given a place. Others report their own.")};
    if (command.place && !command.place->isValid())
        return Error{ErrorCode::Invalid, ShiftText::tr("The place is not a latitude and longitude.")};
    return {};
}

} // namespace

Result<Done> startShift(store::Transaction& tx, const StartShift& command)
{
    auto route = lockOwnRoute(tx, command.courierId);
    TIFFIN_TRY(route);
    auto courier = findCourier(tx, command.courierId);
    TIFFIN_TRY(courier);
    TIFFIN_TRY(checkShift(tx, command));
    if (!courier->onShift && route->stops.empty())
        tx.change(*route, [&](Route& edited) { edited.idleSince = tx.now(); });
    tx.change(*courier, [&](Courier& edited) {
        edited.onShift = true;
        edited.shiftEndsAt = command.endsAt;
    });
    if (command.byVoice)
        beginVoice(tx, *route, *command.place);
    else
        endVoice(tx, courier->id);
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
    // What is in the bag is still delivered by voice.
    if (route.stops.empty())
        endVoice(tx, id);
}

} // namespace tiffin::fleet
