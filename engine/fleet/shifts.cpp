#include "fleet/shifts.h"

#include "fleet/couriers.h"
#include "fleet/rota.h"
#include "fleet/routes.h"
#include "fleet/voice.h"
#include "store/timers.h"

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

/// Sets or ends the break on the courier and on their shift's record. Their route must be locked.
void setBreak(store::Transaction& tx, Courier& courier, std::optional<Time> until)
{
    if (!courier.breakUntil && !until)
        return;
    if (auto shift = workingShiftOf(tx, courier.id)) {
        tx.change(*shift, [&](Shift& edited) {
            if (!edited.breaks.empty() && edited.breaks.back().until > tx.now())
                edited.breaks.back().until = until.value_or(tx.now());
            else if (until)
                edited.breaks.push_back({tx.now(), *until});
        });
    }
    tx.change(courier, [&](Courier& edited) { edited.breakUntil = until; });
    store::cancelTimer(tx, TimerKind::BreakEnd, courier.id.value);
    if (until)
        store::setTimer(tx, TimerKind::BreakEnd, courier.id.value, *until);
}

/// A courier who is working when a planned shift begins goes straight on into it.
void goOnInto(store::Transaction& tx, Shift planned)
{
    auto courier = tx.get<Courier>(planned.courierId);
    if (auto former = workingShiftOf(tx, courier.id))
        closeShift(tx, *former, ShiftState::Worked);
    const auto shift = openShift(tx, courier.id, std::move(planned));
    tx.change(courier, [&](Courier& edited) {
        edited.shiftEndsAt = std::max(edited.shiftEndsAt, shift.plannedUntil);
    });
    if (courier.breakUntil > tx.now())
        setBreak(tx, courier, courier.breakUntil);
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
    auto shift = workingShiftOf(tx, courier->id);
    if (!shift)
        shift = openShift(tx, courier->id, plannedShiftOf(tx, courier->id, PlanShift::earlyStart));
    tx.change(*courier, [&](Courier& edited) {
        edited.onShift = true;
        edited.shiftEndsAt = command.endsAt ? command.endsAt : shift->plannedUntil;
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
    setBreak(tx, courier, {});
    if (auto shift = workingShiftOf(tx, id))
        closeShift(tx, *shift, ShiftState::Worked);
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

Result<> startBreak(store::Transaction& tx, const StartBreak& command)
{
    auto route = lockOwnRoute(tx, command.courierId);
    TIFFIN_TRY(route);
    auto courier = tx.get<Courier>(route->id);
    if (!courier.onShift)
        return Error{ErrorCode::Conflict, ShiftText::tr("%1 is not on shift.").arg(courier.name)};
    if (command.length < 1min || command.length > StartBreak::longest)
        return Error{
            ErrorCode::Invalid,
            ShiftText::tr("A break lasts from a minute to %1 hours.").arg(StartBreak::longest.count())};
    setBreak(tx, courier, tx.now() + command.length);
    tx.change(*route, [](Route& edited) { edited.waitAt.reset(); });
    return {};
}

Result<Done> endBreak(store::Transaction& tx, const EndBreak& command)
{
    TIFFIN_TRY(lockOwnRoute(tx, command.courierId));
    auto courier = tx.get<Courier>(command.courierId);
    setBreak(tx, courier, {});
    return Done{};
}

void followPlan(store::Transaction& tx, ShiftId id)
{
    const auto route = *tx.lock<Route>(tx.get<Shift>(id).courierId);
    auto shift = tx.get<Shift>(id);
    const auto courier = tx.get<Courier>(route.id);
    const auto lookAgainAt = [&](Time at) { store::setTimer(tx, TimerKind::ShiftEnd, id.value, at); };
    store::cancelTimer(tx, TimerKind::ShiftEnd, id.value);
    if (shift.endedAt)
        return;
    if (shift.state == ShiftState::Planned) {
        if (tx.now() >= *shift.plannedUntil)
            return closeShift(tx, shift, ShiftState::Missed);
        lookAgainAt(*shift.plannedUntil);
        if (courier.onShift)
            goOnInto(tx, std::move(shift));
    } else if (const auto end = courier.shiftEndsAt.value_or(*shift.plannedUntil); tx.now() < end) {
        lookAgainAt(end);
    } else if (auto next = plannedShiftOf(tx, courier.id, 0s)) {
        goOnInto(tx, std::move(*next));
    } else if (!route.stops.empty()) {
        lookAgainAt(tx.now() + 1min);
    } else {
        signOff(tx, courier.id);
    }
}

void lapseBreak(store::Transaction& tx, CourierId id)
{
    tx.lock<Route>(id);
    auto courier = tx.get<Courier>(id);
    if (courier.breakUntil <= tx.now())
        setBreak(tx, courier, {});
}

} // namespace tiffin::fleet
