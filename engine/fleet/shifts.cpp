#include "fleet/shifts.h"

#include "fleet/routes.h"

#include <QCoreApplication>

namespace tiffin::fleet {
namespace {

struct ShiftText {
    Q_DECLARE_TR_FUNCTIONS(Shifts)
};

} // namespace

Result<Done> startShift(store::Transaction& tx, const StartShift& command)
{
    auto route = lockOwnRoute(tx, command.courierId);
    TIFFIN_TRY(route);
    if (command.endsAt && *command.endsAt < tx.now())
        return Error{ErrorCode::Invalid, ShiftText::tr("A shift cannot end in the past.")};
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
