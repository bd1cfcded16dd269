#include "rewards/tasks.h"

#include "catalog/cities.h"
#include "catalog/restaurants.h"
#include "hours/calendar.h"
#include "hours/check_in.h"
#include "rewards/ledger.h"

#include <QCoreApplication>

namespace tiffin::rewards {
namespace {

struct TaskText {
    Q_DECLARE_TR_FUNCTIONS(Tasks)
};

constexpr Seconds openAfterCheckIn = 15min;

Result<QDate> dayOfReport(store::Transaction& tx, const ReportTask& report)
{
    const auto day = hours::readDate(report.date);
    if (!day.isValid() || day.year() < 1970)
        return Error{ErrorCode::Invalid, TaskText::tr("The date must be a day such as 2026-12-24.")};
    if (const auto today = catalog::localDay(tx.city(), tx.now()); day > today) {
        return Error{ErrorCode::Invalid, TaskText::tr("%1 is in the future: in %2 it is %3.")
                                             .arg(dayText(day), tx.city().name, dayText(today))};
    }
    return day;
}

Result<std::optional<Order>> orderOfReport(store::Transaction& tx, const ReportTask& report)
{
    const auto task = QString::fromStdString(nameOf(*report.task));
    if (isAboutOrder(*report.task) != report.orderId.has_value()) {
        return Error{ErrorCode::Invalid,
                     report.orderId
                         ? TaskText::tr("The task %1 is about a day, so it takes no order_id.").arg(task)
                         : TaskText::tr("The task %1 is about an order, so it needs order_id.").arg(task)};
    }
    if (!report.orderId)
        return std::optional<Order>();
    auto order = tx.lock<Order>(*report.orderId);
    if (!order || order->restaurantId != report.restaurantId)
        return Error{ErrorCode::NotFound, TaskText::tr("That restaurant has no such order.")};
    if (order->status == Status::Rejected || order->status == Status::Cancelled)
        return Error{ErrorCode::Conflict, TaskText::tr("A rejected or cancelled order earns no points.")};
    if (report.task == PointTask::CourierHandover && !order->isDelivery())
        return Error{ErrorCode::Conflict, TaskText::tr("A collection is handed to no courier.")};
    return order;
}

/// Any other day would be a way round that day's cap.
Result<> checkOrderRanOn(store::Transaction& tx, const Order& order, QDate day)
{
    const auto first = catalog::localDay(tx.city(), order.placedAt);
    if (day >= first && day <= catalog::localDay(tx.city(), order.closedAt.value_or(tx.now())))
        return {};
    return Error{ErrorCode::Invalid, TaskText::tr("That order was placed on %1, and was not under way on %2.")
                                         .arg(dayText(first), dayText(day))};
}

Result<> checkMayCheckIn(store::Transaction& tx, const Restaurant& restaurant, const hours::CityHours& clocks,
                         const hours::DueOpening& opening)
{
    const auto& rules = tx.settings().points;
    if (!opening.opens)
        return Error{ErrorCode::Closed, TaskText::tr("%1 does not open today.").arg(restaurant.name)};
    if (opening.isTooEarly(tx.now(), rules)) {
        return Error{ErrorCode::Closed,
                     TaskText::tr("%1 opens at %2. Check in from %3.")
                         .arg(restaurant.name, clocks.writeTime(*opening.opensAt, tx.now()),
                              clocks.writeTime(*opening.opensAt - rules.checkInBefore, tx.now()))};
    }
    if (restaurant.isPaused(std::max(tx.now(), opening.opensAt.value_or(tx.now()))))
        return Error{ErrorCode::Closed,
                     TaskText::tr("%1 is paused. Resume its orders, then check in.").arg(restaurant.name)};
    return {};
}

} // namespace

Result<PointEntry> checkIn(store::Transaction& tx, const CheckIn& command)
{
    const auto restaurant = catalog::findRestaurant(tx, command.restaurantId);
    TIFFIN_TRY(restaurant);
    const hours::CityHours clocks(tx.city());
    const auto opening = hours::dueOpening(clocks, tx.city(), *restaurant, tx.now());
    TIFFIN_TRY(checkMayCheckIn(tx, *restaurant, clocks, opening));

    Ledger ledger(tx, restaurant->id, opening.day);
    ledger.noteCheckIn();
    if (auto former = ledger.latest(PointTask::CheckIn))
        return std::move(*former);
    if (tx.actor().role != Role::Restaurant)
        return *ledger.enter({PointTask::CheckIn, PointReason::CheckedInByDispatcher});
    const auto overdue = opening.overdue(tx.now(), tx.settings().points);
    return *ledger.enter(
        {PointTask::CheckIn, overdue ? PointReason::CheckedInLate : PointReason::Seen, overdue.value_or(0s)});
}

void holdToHours(store::Transaction& tx, const Restaurant& restaurant)
{
    const auto opening = hours::dueOpening(hours::CityHours(tx.city()), tx.city(), restaurant, tx.now());
    const auto overdue = opening.overdue(tx.now(), tx.settings().points);
    if (!overdue)
        return;
    if (Ledger ledger(tx, restaurant.id, opening.day); !ledger.latest(PointTask::CheckIn))
        ledger.enter({PointTask::CheckIn, PointReason::CheckedInLate, *overdue});
}

void holdToCheckIn(store::Transaction& tx, const Restaurant& before, const Restaurant& after)
{
    const auto card = tx.find<Scorecard>(before.id);
    if (tx.actor().role != Role::Restaurant || !card || !card->checkedInAt)
        return;
    const hours::CityHours clocks(tx.city());
    const auto opening = hours::dueOpening(clocks, tx.city(), before, tx.now());
    const Time proven = std::max(*card->checkedInAt, opening.opensAt.value_or(Time())) + openAfterCheckIn;
    if (card->checkedInFor != dayText(opening.day) || tx.now() >= proven ||
        !takesOrders(clocks.state(before, proven)) || takesOrders(clocks.state(after, proven)))
        return;
    Ledger(tx, before.id, opening.day).enter({PointTask::CheckIn, PointReason::TurnedAway});
}

Result<TaskReceipt> reportTask(store::Transaction& tx, const ReportTask& command)
{
    if (!command.task)
        return Error{ErrorCode::Invalid,
                     TaskText::tr("The field task must be check_in, prep_time, food_ready, order_accuracy, "
                                  "courier_handover or menu_update.")};
    const auto task = *command.task;
    const auto day = dayOfReport(tx, command);
    TIFFIN_TRY(day);
    TIFFIN_TRY(catalog::findRestaurant(tx, command.restaurantId));
    const auto order = orderOfReport(tx, command);
    TIFFIN_TRY(order);

    Ledger ledger(tx, command.restaurantId, *day, *order ? &**order : nullptr);
    TaskReceipt receipt;
    if (const auto former = ledger.latest(task)) {
        receipt.entry = *former;
    } else {
        if (*order)
            TIFFIN_TRY(checkOrderRanOn(tx, **order, *day));
        const bool inferred =
            (task == PointTask::FoodReady || task == PointTask::PrepTime) && (*order)->readyInferred;
        const auto entry =
            *ledger.enter({task, inferred ? PointReason::NotMarkedReady : PointReason::Reported});
        receipt = {true, entry.points, entry};
    }
    if (task == PointTask::CheckIn)
        ledger.noteCheckIn();
    receipt.balance = balanceOf(tx, command.restaurantId,
                                BoardPeriod::around(hours::readDate(receipt.entry.date), BoardSpan::Month));
    return receipt;
}

Result<Done> setPointRules(store::Transaction& tx, const SetPointRules& command)
{
    TIFFIN_TRY(checkPointRules(command.rules));
    auto city = *tx.lock<City>(tx.city().id);
    tx.change(city, [&](City& edited) { edited.settings.points = command.rules; });
    return Done{};
}

} // namespace tiffin::rewards
