#include "dining/floor_plan.h"

#include "catalog/restaurants.h"
#include "dining/bookings.h"
#include "dining/floor.h"

#include <QCoreApplication>

namespace tiffin::dining {
namespace {

struct PlanText {
    Q_DECLARE_TR_FUNCTIONS(FloorPlanRules)
};

Error invalidPlan(const QString& message)
{
    return {ErrorCode::Invalid, message};
}

bool fitsPlan(int start, int length)
{
    return length >= dining_limits::smallestTable && length <= dining_limits::planSide && start >= 0 &&
           start <= dining_limits::planSide - length;
}

Result<> checkTable(const DiningTable& table)
{
    // The plus sign joins the names of a party's tables.
    if (table.name.isEmpty() || table.name.size() > dining_limits::tableName || table.name.contains(u'+'))
        return invalidPlan(PlanText::tr("A table needs a name of up to 12 characters, with no plus sign."));
    if (table.area.size() > dining_limits::areaName)
        return invalidPlan(PlanText::tr("An area's name can have up to 40 characters."));
    if (table.seats < 1 || table.seats > dining_limits::guests)
        return invalidPlan(PlanText::tr("Table %1 must have from 1 to 99 seats.").arg(table.name));
    if (!fitsPlan(table.spot.x, table.spot.width) || !fitsPlan(table.spot.y, table.spot.height)) {
        return invalidPlan(
            PlanText::tr(
                "Table %1 must be at least 2 squares each way, and lie within the plan's 120 by 120.")
                .arg(table.name));
    }
    return {};
}

Result<> checkLayout(std::span<const DiningTable> floor)
{
    if (std::ssize(floor) > dining_limits::tables)
        return invalidPlan(PlanText::tr("A restaurant can have up to 500 tables."));
    for (std::size_t index = 0; index < floor.size(); ++index) {
        const auto& table = floor[index];
        for (const auto& other : floor.first(index)) {
            if (table.name.compare(other.name, Qt::CaseInsensitive) == 0)
                return invalidPlan(PlanText::tr("Two tables are called %1.").arg(table.name));
            if (table.area == other.area && overlap(table.spot, other.spot))
                return invalidPlan(PlanText::tr("Tables %1 and %2 overlap.").arg(other.name, table.name));
        }
    }
    return {};
}

Result<DiningTable*> tableOn(std::vector<DiningTable>& floor, TableId id)
{
    const auto table = std::ranges::find(floor, id, &DiningTable::id);
    if (table == floor.end() || table->removed)
        return Error{ErrorCode::NotFound, PlanText::tr("One of the tables is not on this floor plan.")};
    return &*table;
}

Result<> removeTable(store::Transaction& tx, DiningTable& table)
{
    if (table.visitId) {
        return Error{ErrorCode::Conflict,
                     PlanText::tr("Table %1 has a party, so it cannot be removed yet.").arg(table.name)};
    }
    if (!tx.select<Booking>("table_id = ? AND state = 'expected' LIMIT 1", table.id).empty()) {
        return Error{ErrorCode::Conflict,
                     PlanText::tr("Table %1 is booked. Move or cancel its bookings first.").arg(table.name)};
    }
    tx.change(table, [](DiningTable& gone) { gone.removed = true; });
    return {};
}

DiningTable withPlan(DiningTable table, const PlannedTable& planned)
{
    table.name = planned.name.simplified();
    table.area = planned.area.simplified();
    table.seats = planned.seats;
    table.spot = planned.spot;
    return table;
}

Result<> redraw(store::Transaction& tx, std::vector<DiningTable>& floor, const PlannedTable& planned)
{
    const auto table = tableOn(floor, *planned.id);
    TIFFIN_TRY(table);
    const auto wanted = withPlan(**table, planned);
    TIFFIN_TRY(checkTable(wanted));
    // Its name is on tickets that may have been printed.
    if (wanted.visitId && wanted.name != (*table)->name) {
        return Error{ErrorCode::Conflict,
                     PlanText::tr("Table %1 has a party, so it cannot be renamed yet.").arg((*table)->name)};
    }
    tx.change(**table, [&](DiningTable& changed) { changed = wanted; });
    return {};
}

} // namespace

Result<Done> changeFloorPlan(store::Transaction& tx, const ChangeFloorPlan& command)
{
    TIFFIN_TRY(catalog::lockRestaurant(tx, command.restaurantId));
    auto floor = lockFloor(tx, command.restaurantId);
    for (const auto id : command.removedIds) {
        const auto table = tableOn(floor, id);
        TIFFIN_TRY(table);
        TIFFIN_TRY(removeTable(tx, **table));
    }
    for (const auto& planned : command.tables) {
        if (planned.id) {
            TIFFIN_TRY(redraw(tx, floor, planned));
        } else {
            const auto table = withPlan({.restaurantId = command.restaurantId, .since = tx.now()}, planned);
            TIFFIN_TRY(checkTable(table));
            floor.push_back(tx.add(table));
        }
    }
    std::erase_if(floor, [](const DiningTable& table) { return table.removed; });
    TIFFIN_TRY(checkLayout(floor));
    return Done{};
}

Result<> clearFloor(store::Transaction& tx, RestaurantId restaurant)
{
    for (auto& booking :
         tx.lockAll<Booking>("restaurant_id = ? AND state = 'expected' ORDER BY id", restaurant))
        endBooking(tx, booking, BookingState::Cancelled);
    for (auto& table : lockFloor(tx, restaurant))
        TIFFIN_TRY(removeTable(tx, table));
    return {};
}

} // namespace tiffin::dining
