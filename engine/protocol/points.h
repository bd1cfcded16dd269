#pragma once

#include "protocol/message.h"
#include "protocol/settings.h"
#include "protocol/standing_rows.h"

#include <QDate>

#include <array>

/// Days are the city's own, written as "2026-12-24".
namespace tiffin {

TIFFIN_ENUM(PointTask, CheckIn, PrepTime, FoodReady, OrderAccuracy, CourierHandover, MenuUpdate)

inline constexpr std::array pointTasks{PointTask::CheckIn,         PointTask::PrepTime,
                                       PointTask::FoodReady,       PointTask::OrderAccuracy,
                                       PointTask::CourierHandover, PointTask::MenuUpdate};

/// Such a task earns once for an order, and any other once in a day.
constexpr bool isAboutOrder(PointTask task)
{
    return task != PointTask::CheckIn && task != PointTask::MenuUpdate;
}

/// The accurate deliveries that a day needs before it says anything about the menu.
inline constexpr int deliveriesThatProveMenu = 3;

TaskValue PointSettings::* valueOfTask(PointTask task);

/// Why an entry has the points that it has. The first three are tasks done, and the others tasks missed.
TIFFIN_ENUM(PointReason, Seen, Reported, Capped, CheckedInLate, CheckedInByDispatcher, Unanswered,
            NotMarkedReady, Recalled, CourierWaited, ReadyEarly, ReadyLate, PushedBackLate, Adjusted,
            TurnedAway, OrderCancelled)

constexpr bool isDone(PointReason reason)
{
    return reason <= PointReason::Capped;
}

/// One line of a restaurant's points. It is never changed: a later one takes its points back.
struct PointEntry {
    static constexpr std::string_view table = "point_entries";
    RestaurantId restaurantId;
    /// From 1, for each restaurant.
    std::int64_t number = 0;
    /// The day that it counts for, which for a late report is before `at`.
    QString date;
    PointTask task = PointTask::CheckIn;
    /// For a task about a day, the order that cost it is named by its number alone.
    std::optional<OrderId> orderId;
    int orderNumber = 0;
    int points = 0;
    PointReason reason = PointReason::Seen;
    /// How long the courier waited, or how far off the check-in or the restaurant's word was.
    Seconds span{};
    bool takesBack = false;
    Time at;
    TIFFIN_FIELDS(restaurantId, number, date, task, orderId, orderNumber, points, reason, span, takesBack, at)
};

/// Confirms that the restaurant has opened. A repeat on the same day gets the first entry. A dispatcher's
/// clears the alert and earns nothing.
struct CheckIn {
    static constexpr MessageInfo info{"check_in",
                                      "POST /v1/restaurants/{restaurant_id}/check-in",
                                      {Role::Restaurant, Role::Dispatcher},
                                      {.waiter = true}};
    using Reply = PointEntry;
    RestaurantId restaurantId;
    TIFFIN_FIELDS(restaurantId)
};

struct TaskReceipt {
    /// False if the task had been reported or judged before.
    bool counted = false;
    /// What this report added.
    int points = 0;
    /// The task's latest entry, whoever wrote it.
    PointEntry entry;
    /// Of the entry's month.
    std::int64_t balance = 0;
    TIFFIN_FIELDS(counted, points, entry, balance)
};

/// Another system's word that a restaurant has done a task. No restaurant may give it for itself.
struct ReportTask {
    static constexpr MessageInfo info{
        "report_task", "POST /v1/tasks", {Role::Administrator, Role::Dispatcher}};
    using Reply = TaskReceipt;
    RestaurantId restaurantId;
    std::optional<PointTask> task;
    QString date;
    std::optional<OrderId> orderId;
    TIFFIN_FIELDS(restaurantId, task, date, orderId)
};

/// Entries already written keep their points.
struct SetPointRules {
    static constexpr MessageInfo info{
        "set_point_rules", "POST /v1/point-rules", {Role::Administrator, Role::Dispatcher}};
    static constexpr int mostPoints = 100'000;
    using Reply = Done;
    PointSettings rules;
    TIFFIN_FIELDS(rules)
};

Result<> checkPointRules(const PointSettings& rules);

/// How a task has gone in the last seven days.
struct TaskForm {
    static constexpr int days = 7;
    PointTask task = PointTask::CheckIn;
    int done = 0;
    int missed = 0;
    std::int64_t points = 0;
    /// What the missed ones would have added, at today's values and under the caps.
    std::int64_t couldGain = 0;
    TIFFIN_FIELDS(task, done, missed, points, couldGain)
};

struct RestaurantPoints {
    RestaurantId restaurantId;
    /// As "2026-12".
    QString month;
    std::int64_t balance = 0;
    std::int64_t thisWeek = 0;
    std::int64_t today = 0;
    std::vector<TaskForm> tasks;
    /// The one that would gain it most. None if it has missed nothing.
    std::optional<PointTask> bestTask;
    /// The number of its last entry.
    std::int64_t entries = 0;
    TIFFIN_FIELDS(restaurantId, month, balance, thisWeek, today, tasks, bestTask, entries)
};

struct GetPoints {
    static constexpr MessageInfo info{"get_points",
                                      "GET /v1/restaurants/{restaurant_id}/points",
                                      {Role::Administrator, Role::Dispatcher, Role::Restaurant},
                                      {.waiter = true}};
    using Reply = RestaurantPoints;
    RestaurantId restaurantId;
    /// Whose balance to give, as "2026-12". Empty is this month.
    QString month;
    TIFFIN_FIELDS(restaurantId, month)
};

/// Newest first.
struct ListPointEntries {
    static constexpr MessageInfo info{"list_point_entries",
                                      "GET /v1/restaurants/{restaurant_id}/points/entries",
                                      {Role::Administrator, Role::Dispatcher, Role::Restaurant},
                                      {.waiter = true}};
    using Reply = Paged<PointEntry>;
    RestaurantId restaurantId;
    int limit = 50;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(restaurantId, limit, cursor)
};

TIFFIN_ENUM(BoardSpan, Week, Month)

/// A week from Monday to Sunday, or a month.
struct BoardPeriod {
    /// "2026-W52" or "2026-12".
    QString name;
    QDate first;
    QDate last;

    static BoardPeriod around(QDate day, BoardSpan span);
};

/// A restaurant's row on a board. Ties share a rank, and list by id.
struct BoardRow {
    /// From 1, with no ties.
    int position = 0;
    int rank = 0;
    RestaurantId restaurantId;
    QString name;
    std::int64_t points = 0;
    TIFFIN_FIELDS(position, rank, restaurantId, name, points)
};

struct BoardHead {
    /// None for the restaurants that are in no zone.
    std::optional<ZoneId> zoneId;
    QString zone;
    /// The last day that it counts.
    QString through;
    int size = 0;
    TIFFIN_FIELDS(zoneId, zone, through, size)
};

struct BoardView {
    QString period;
    /// None until the restaurant is on a board of that period.
    std::optional<BoardHead> board;
    /// The podium, the restaurant and its two neighbours.
    std::vector<BoardRow> rows;
    TIFFIN_FIELDS(period, board, rows)
};

struct GetBoardView {
    static constexpr MessageInfo info{"get_board_view",
                                      "GET /v1/restaurants/{restaurant_id}/board",
                                      {Role::Administrator, Role::Dispatcher, Role::Restaurant},
                                      {.waiter = true}};
    using Reply = BoardView;
    RestaurantId restaurantId;
    BoardSpan span = BoardSpan::Week;
    /// Any day of the period. Empty is yesterday.
    QString date;
    TIFFIN_FIELDS(restaurantId, span, date)
};

/// A period's boards, by their zones' ids.
struct ListBoards {
    static constexpr MessageInfo info{
        "list_boards", "GET /v1/boards", {Role::Administrator, Role::Dispatcher}};
    using Reply = Paged<BoardHead>;
    BoardSpan span = BoardSpan::Week;
    QString date;
    int limit = 100;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(span, date, limit, cursor)
};

/// A whole board, from the top.
struct ListBoardRows {
    static constexpr MessageInfo info{
        "list_board_rows", "GET /v1/boards/rows", {Role::Administrator, Role::Dispatcher}};
    using Reply = Paged<BoardRow>;
    BoardSpan span = BoardSpan::Week;
    QString date;
    std::optional<ZoneId> zoneId;
    int limit = 100;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(span, date, zoneId, limit, cursor)
};

} // namespace tiffin
