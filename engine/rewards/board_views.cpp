#include "rewards/board_views.h"

#include "catalog/cities.h"
#include "catalog/restaurants.h"
#include "hours/calendar.h"
#include "store/paging.h"

#include <QCoreApplication>

namespace tiffin::rewards {
namespace {

struct BoardText {
    Q_DECLARE_TR_FUNCTIONS(Boards)
};

constexpr int podium = 3;
constexpr int mostRowsAtOnce = 500;

const std::string headColumns = "SELECT b.zone_id, (SELECT name FROM zones WHERE city_id = b.city_id "
                                "AND id = b.zone_id), b.through, b.size";
const std::string rowsOfBoard =
    "SELECT position, rank, restaurant_id, (SELECT name FROM restaurants r WHERE r.city_id = b.city_id "
    "AND r.id = b.restaurant_id), points FROM board_rows b WHERE city_id = :city AND period = ? AND zone_id "
    "= ? ";

BoardHead headAt(const store::Cursor& row)
{
    const ZoneId zone{row.integer(0)};
    return {zone ? std::optional(zone) : std::nullopt, zone ? store::fromColumn<QString>(row, 1) : QString(),
            store::fromColumn<QString>(row, 2), store::fromColumn<int>(row, 3)};
}

store::RowVisitor gatherInto(std::vector<BoardRow>& rows)
{
    return [&rows](const store::Cursor& row) {
        rows.push_back({store::fromColumn<int>(row, 0),
                        store::fromColumn<int>(row, 1),
                        {row.integer(2)},
                        store::fromColumn<QString>(row, 3),
                        row.integer(4)});
    };
}

Result<QString> periodAsked(store::Transaction& tx, BoardSpan span, const QString& date)
{
    const auto day =
        date.isEmpty() ? catalog::localDay(tx.city(), tx.now()).addDays(-1) : hours::readDate(date);
    if (!day.isValid())
        return Error{ErrorCode::Invalid, BoardText::tr("The date must be a day such as 2026-12-24.")};
    return BoardPeriod::around(day, span).name;
}

/// These lists go upward, and a cursor is the key that the next page begins with.
Result<std::int64_t> firstKeyOf(const std::optional<QString>& cursor, int limit)
{
    const auto key = store::pageBound(cursor, limit, mostRowsAtOnce);
    TIFFIN_TRY(key);
    return cursor ? *key : 0;
}

} // namespace

Result<BoardView> getBoardView(store::Transaction& tx, const GetBoardView& query)
{
    const auto period = periodAsked(tx, query.span, query.date);
    TIFFIN_TRY(period);
    BoardView view{*period};
    std::int64_t position = 0;
    // CROSS JOIN holds SQLite to this order, which starts from the restaurant's few seats.
    static const auto ownRow =
        headColumns +
        ", r.position FROM board_seats s CROSS JOIN board_rows r CROSS JOIN boards b "
        "WHERE s.city_id = :city AND s.restaurant_id = ? AND r.city_id = s.city_id AND r.period = ? "
        "AND r.zone_id = s.zone_id AND r.restaurant_id = s.restaurant_id AND b.city_id = r.city_id "
        "AND b.period = r.period AND b.zone_id = r.zone_id ORDER BY s.first_day DESC LIMIT 1";
    tx.forEach(
        ownRow,
        [&](const store::Cursor& row) {
            view.board = headAt(row);
            position = row.integer(4);
        },
        query.restaurantId, *period);
    if (!view.board || tx.actsForAnother(Role::Restaurant, query.restaurantId)) {
        TIFFIN_TRY(catalog::findRestaurant(tx, query.restaurantId));
        return view;
    }
    static const auto nearRows = rowsOfBoard + "AND position IN (1, 2, ?, ?, ?, ?) ORDER BY position";
    tx.forEach(nearRows, gatherInto(view.rows), *period, view.board->zoneId.value_or(ZoneId()), podium,
               position - 1, position, position + 1);
    return view;
}

Result<Paged<BoardHead>> listBoards(store::Transaction& tx, const ListBoards& query)
{
    const auto period = periodAsked(tx, query.span, query.date);
    TIFFIN_TRY(period);
    const auto first = firstKeyOf(query.cursor, query.limit);
    TIFFIN_TRY(first);
    Paged<BoardHead> page;
    tx.forEach(
        headColumns +
            " FROM boards b WHERE city_id = :city AND period = ? AND zone_id >= ? ORDER BY zone_id LIMIT ?",
        [&](const store::Cursor& row) { page.items.push_back(headAt(row)); }, *period, *first,
        query.limit + 1);
    if (std::ssize(page.items) > query.limit) {
        page.next = QString::number(page.items.back().zoneId->value);
        page.items.pop_back();
    }
    return page;
}

Result<Paged<BoardRow>> listBoardRows(store::Transaction& tx, const ListBoardRows& query)
{
    const auto period = periodAsked(tx, query.span, query.date);
    TIFFIN_TRY(period);
    const auto first = firstKeyOf(query.cursor, query.limit);
    TIFFIN_TRY(first);
    if (query.zoneId &&
        !tx.value<ZoneId>("SELECT id FROM zones WHERE city_id = :city AND id = ?", *query.zoneId))
        return Error{ErrorCode::NotFound, BoardText::tr("There is no such zone.")};
    Paged<BoardRow> page;
    tx.forEach(rowsOfBoard + "AND position >= ? ORDER BY position LIMIT ?", gatherInto(page.items), *period,
               query.zoneId.value_or(ZoneId()), *first, query.limit + 1);
    if (std::ssize(page.items) > query.limit) {
        page.next = QString::number(page.items.back().position);
        page.items.pop_back();
    }
    return page;
}

} // namespace tiffin::rewards
