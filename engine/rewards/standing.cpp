#include "rewards/standing.h"

#include "catalog/cities.h"
#include "catalog/restaurants.h"
#include "hours/calendar.h"
#include "rewards/board_views.h"
#include "rewards/ledger.h"
#include "rewards/tasks.h"
#include "store/paging.h"

#include <QCoreApplication>

namespace tiffin::rewards {
namespace {

struct StandingText {
    Q_DECLARE_TR_FUNCTIONS(Points)
};

constexpr int mostEntriesAtOnce = 200;

/// A day on which it traded and never checked in has no entry to say so, but is a miss all the same.
void addSkippedCheckIns(std::vector<TaskDay>& days)
{
    std::map<QString, bool> checkedIn;
    for (const auto& day : days)
        checkedIn[day.date] |= day.task == PointTask::CheckIn;
    for (const auto& [date, did] : checkedIn) {
        if (!did)
            days.push_back({.date = date, .task = PointTask::CheckIn, .missed = 1});
    }
}

TaskForm formOf(PointTask task, const std::vector<TaskDay>& days, TaskValue value)
{
    TaskForm form{task};
    for (const auto& day : days) {
        if (day.task != task)
            continue;
        form.done += day.done;
        form.missed += day.missed;
        form.points += day.points;
        form.couldGain +=
            std::clamp<std::int64_t>(value.dailyCap - day.points, 0, std::int64_t{day.missed} * value.points);
    }
    return form;
}

Result<RestaurantPoints> getPoints(store::Transaction& tx, const GetPoints& query)
{
    const auto id = query.restaurantId;
    TIFFIN_TRY(catalog::findRestaurant(tx, id));
    const auto today = catalog::localDay(tx.city(), tx.now());
    const auto inMonth = query.month.isEmpty() ? today : hours::readDate(query.month + "-01");
    if (!inMonth.isValid())
        return Error{ErrorCode::Invalid, StandingText::tr("The month must be one such as 2026-12.")};

    const auto month = BoardPeriod::around(inMonth, BoardSpan::Month);
    RestaurantPoints points{.restaurantId = id,
                            .month = month.name,
                            .balance = balanceOf(tx, id, month),
                            .thisWeek = balanceOf(tx, id, BoardPeriod::around(today, BoardSpan::Week)),
                            .entries = tx.find<Scorecard>(id).value_or(Scorecard()).entries};
    auto days =
        tx.select<TaskDay>("restaurant_id = ? AND date > ?", id, dayText(today.addDays(-TaskForm::days)));
    for (const auto& day : days)
        points.today += day.date == dayText(today) ? day.points : 0;
    addSkippedCheckIns(days);
    for (const auto task : pointTasks)
        points.tasks.push_back(formOf(task, days, tx.settings().points.*valueOfTask(task)));
    if (const auto& best = *std::ranges::max_element(points.tasks, {}, &TaskForm::couldGain);
        best.couldGain > 0)
        points.bestTask = best.task;
    return points;
}

Result<Paged<PointEntry>> listPointEntries(store::Transaction& tx, const ListPointEntries& query)
{
    TIFFIN_TRY(catalog::findRestaurant(tx, query.restaurantId));
    const auto before = store::pageBound(query.cursor, query.limit, mostEntriesAtOnce);
    TIFFIN_TRY(before);
    Paged<PointEntry> page{
        tx.select<PointEntry>("restaurant_id = ? AND number < ? ORDER BY number DESC LIMIT ?",
                              query.restaurantId, *before, query.limit)};
    if (!page.items.empty() && page.items.back().number > 1)
        page.next = QString::number(page.items.back().number);
    return page;
}

} // namespace

void addPointHandlers(store::Handlers& handlers)
{
    handlers.add(checkIn);
    handlers.add(reportTask);
    handlers.add(setPointRules);
    handlers.add(getPoints);
    handlers.add(listPointEntries);
    handlers.add(getBoardView);
    handlers.add(listBoards);
    handlers.add(listBoardRows);
}

} // namespace tiffin::rewards
