#include "fleet/rota.h"

#include "fleet/couriers.h"
#include "fleet/routes.h"
#include "protocol/local_time.h"
#include "store/mapping.h"
#include "store/paging.h"
#include "store/timers.h"

#include <QCoreApplication>

namespace tiffin::fleet {
namespace {

struct RotaText {
    Q_DECLARE_TR_FUNCTIONS(Rota)
};

Result<> checkPlan(const PlanShift& plan, Time now)
{
    if (plan.until <= plan.from)
        return Error{ErrorCode::Invalid, RotaText::tr("A shift must end after it starts.")};
    if (plan.until <= now)
        return Error{ErrorCode::Invalid, RotaText::tr("A shift cannot end in the past.")};
    if (plan.until - plan.from > PlanShift::longest)
        return Error{ErrorCode::Invalid,
                     RotaText::tr("A shift lasts %1 hours at most.").arg(PlanShift::longest.count())};
    if (plan.from > now + std::chrono::days(366))
        return Error{ErrorCode::Invalid, RotaText::tr("A shift can be planned a year ahead at most.")};
    if (plan.weeks < 1 || plan.weeks > PlanShift::mostWeeks)
        return Error{ErrorCode::Invalid,
                     RotaText::tr("A shift can be planned for 1 to %1 weeks.").arg(PlanShift::mostWeeks)};
    return {};
}

std::optional<Shift> firstShift(std::vector<Shift> shifts)
{
    return shifts.empty() ? std::nullopt : std::optional(std::move(shifts.front()));
}

} // namespace

Result<std::vector<Shift>> planShift(store::Transaction& tx, const PlanShift& command)
{
    TIFFIN_TRY(lockRoute(tx, command.courierId));
    TIFFIN_TRY(checkPlan(command, tx.now()));
    const auto later = [&](Time time, int weeks) {
        const auto local = localTime(tx.city(), time);
        return weeks == 0 ? local : local.addDays(7 * weeks);
    };
    std::vector<Shift> planned;
    for (int week = 0; week < command.weeks; ++week) {
        const Time from(Millis(later(command.from, week).toMSecsSinceEpoch()));
        const Time until(Millis(later(command.until, week).toMSecsSinceEpoch()));
        if (!tx.select<Shift>(
                   "courier_id = ? AND ended_at IS NULL AND planned_from < ? AND planned_until > ?",
                   command.courierId, until, from)
                 .empty()) {
            return Error{ErrorCode::Conflict,
                         RotaText::tr("%1 already has a shift at that time on %2.")
                             .arg(tx.get<Courier>(command.courierId).name,
                                  later(command.from, week).date().toString(Qt::ISODate))};
        }
        planned.push_back(
            tx.add(Shift{.courierId = command.courierId, .plannedFrom = from, .plannedUntil = until}));
        store::setTimer(tx, TimerKind::ShiftEnd, planned.back().id.value, std::max(from, tx.now()));
    }
    return planned;
}

Result<Done> cancelShift(store::Transaction& tx, const CancelShift& command)
{
    const auto seen = tx.find<Shift>(command.shiftId);
    if (!seen)
        return Error{ErrorCode::NotFound, RotaText::tr("There is no such shift.")};
    TIFFIN_TRY(lockRoute(tx, seen->courierId));
    auto shift = tx.get<Shift>(seen->id);
    if (shift.state == ShiftState::Working)
        return Error{ErrorCode::Conflict, RotaText::tr("That shift has begun. End it instead.")};
    if (shift.state != ShiftState::Planned)
        return Error{ErrorCode::Conflict, RotaText::tr("That shift is over or cancelled already.")};
    closeShift(tx, shift, ShiftState::Cancelled);
    return Done{};
}

Result<Paged<Shift>> listShifts(store::Transaction& tx, const ListShifts& query)
{
    const auto only = whoseRows(tx, query.courierId);
    TIFFIN_TRY(only);
    const auto before = store::pageBound(query.cursor, query.limit, ListShifts::mostAtOnce);
    TIFFIN_TRY(before);
    const bool ahead = query.tense == ShiftTense::Ahead;
    if (query.asOf) {
        return store::pageOf(
            tx.select<Shift>(
                std::string(ahead ? "started_at <= ? AND COALESCE(ended_at > ?, TRUE)"
                                  : "state IN ('worked', 'missed') AND ended_at <= ? AND "
                                    "COALESCE(started_at <= ?, TRUE)") +
                    " AND courier_id = COALESCE(?, courier_id) AND id < ? ORDER BY id DESC LIMIT ?",
                *query.asOf, *query.asOf, *only, *before, query.limit + 1),
            query.limit);
    }
    const auto page = std::string(ahead ? "ended_at IS NULL" : "state IN ('worked', 'missed')") +
                      " AND id < ? ORDER BY id DESC LIMIT ?";
    return store::pageOf(
        *only ? tx.select<Shift>("courier_id = ? AND " + page, **only, *before, query.limit + 1)
              : tx.select<Shift>(page, *before, query.limit + 1),
        query.limit);
}

std::optional<Shift> workingShiftOf(store::Transaction& tx, CourierId courier)
{
    return firstShift(tx.select<Shift>("courier_id = ? AND state = 'working'", courier));
}

std::optional<Shift> plannedShiftOf(store::Transaction& tx, CourierId courier, Seconds early)
{
    return firstShift(tx.select<Shift>("courier_id = ? AND state = 'planned' AND planned_from <= ? "
                                       "AND planned_until > ? ORDER BY planned_from LIMIT 1",
                                       courier, tx.now() + early, tx.now()));
}

Shift openShift(store::Transaction& tx, CourierId courier, std::optional<Shift> planned)
{
    if (!planned)
        return tx.add(Shift{.courierId = courier, .state = ShiftState::Working, .startedAt = tx.now()});
    tx.change(*planned, [&](Shift& edited) {
        edited.state = ShiftState::Working;
        edited.startedAt = tx.now();
    });
    return std::move(*planned);
}

void closeShift(store::Transaction& tx, Shift& shift, ShiftState state)
{
    tx.change(shift, [&](Shift& edited) {
        edited.state = state;
        edited.endedAt = tx.now();
        for (auto& rest : edited.breaks)
            rest.until = std::min(rest.until, tx.now());
    });
    if (shift.plannedFrom)
        store::cancelTimer(tx, TimerKind::ShiftEnd, shift.id.value);
}

void cancelPlansOf(store::Transaction& tx, CourierId courier)
{
    for (auto& shift : tx.select<Shift>("courier_id = ? AND state = 'planned' ORDER BY id", courier))
        closeShift(tx, shift, ShiftState::Cancelled);
}

} // namespace tiffin::fleet

// Last, since lupdate would take it for the start of a class.
template struct tiffin::store::Mapping<tiffin::Shift>;
