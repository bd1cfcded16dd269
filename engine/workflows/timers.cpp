#include "store/timers.h"

#include "catalog/cities.h"
#include "catalog/conditions.h"
#include "catalog/menu_days.h"
#include "dining/bookings.h"
#include "fleet/shifts.h"
#include "orders/tracking.h"
#include "reports/recording.h"
#include "store/event_log.h"
#include "store/requests.h"
#include "workflows/cooking.h"
#include "workflows/nightly_check.h"
#include "workflows/workflows.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct TimerText {
    Q_DECLARE_TR_FUNCTIONS(Timers)
};

void scheduleUpkeep(store::Transaction& tx)
{
    // The small hours, when no kitchen is busy.
    constexpr auto hour = 4h;
    const auto tomorrow = catalog::localDay(tx.city(), tx.now()).addDays(1);
    store::setTimer(tx, TimerKind::DailyUpkeep, 0, catalog::startOfDay(tx.city(), tomorrow) + hour);
}

void keepUp(store::Transaction& tx)
{
    store::cancelTimer(tx, TimerKind::DailyUpkeep, 0);
    if (!store::forgetOldReplies(tx))
        return store::setTimer(tx, TimerKind::DailyUpkeep, 0, tx.now() + 1s);
    makeCheckDue(tx);
    scheduleUpkeep(tx);
}

Result<Done> fireTimer(store::Transaction& tx, const FireTimer& command)
{
    // Whoever holds it is firing it or cancelling it.
    const auto claimed = tx.claimAll<Timer>("id = ?", command.timerId);
    if (claimed.empty())
        return Done{};
    const auto* timer = &claimed.front();
    if (tx.now() < timer->dueAt)
        return Error{ErrorCode::Conflict, TimerText::tr("That timer is not due yet.")};
    switch (timer->kind) {
    case TimerKind::AcceptTimeout:
        TIFFIN_TRY(cancelUnaccepted(tx, {timer->subject}));
        break;
    case TimerKind::OfferDeadline:
        TIFFIN_TRY(lapseOffer(tx, {timer->subject}));
        break;
    case TimerKind::BookingHold:
        dining::holdTableFor(tx, {timer->subject});
        break;
    case TimerKind::BookingLapse:
        dining::lapseBooking(tx, {timer->subject});
        break;
    case TimerKind::TicketArrival:
        releaseDueTickets(tx, {timer->subject});
        break;
    case TimerKind::ShiftEnd:
        fleet::followPlan(tx, {timer->subject});
        break;
    case TimerKind::BreakEnd:
        fleet::lapseBreak(tx, {timer->subject});
        break;
    case TimerKind::DishReturn:
        catalog::bringBack(tx, *timer);
        break;
    case TimerKind::StockReset:
        catalog::resetStock(tx, *timer);
        break;
    case TimerKind::ConditionEnd:
        catalog::expireCondition(tx, {timer->subject});
        break;
    case TimerKind::DailyUpkeep:
        keepUp(tx);
        break;
    }
    return Done{};
}

} // namespace

Result<City> foundCity(store::Connection& connection, const City& city, Time now,
                       const std::function<Result<>(store::Transaction&)>& furnish)
{
    TIFFIN_TRY(catalog::checkCity(city));
    City founded;
    Result<> furnished;
    const auto committed = store::transact(connection, store::Access::Write, [&] {
        founded = catalog::addCity(connection, city);
        store::Transaction tx(connection, founded, now, Actor::administrator());
        orders::makeTrackingKey(tx);
        scheduleUpkeep(tx);
        if (furnish)
            furnished = furnish(tx);
        if (!furnished)
            throw store::StoreError(store::StoreError::Cause::Other, "rolled back");
        reports::followChanges(tx);
        // The log begins with the city itself, so that it alone can rebuild the live view.
        Event first{founded.id, 0, now, tx.actor(), "found_city", "found_city"};
        first.changes = tx.takeChanges();
        first.changes.insert(first.changes.begin(), {founded});
        store::appendEvents(tx, {&first, 1});
        founded = tx.get<City>(founded.id);
    });
    TIFFIN_TRY(furnished);
    TIFFIN_TRY(committed);
    return founded;
}

void addTimerHandlers(store::Handlers& handlers)
{
    handlers.add(fireTimer);
}

} // namespace tiffin::workflows
