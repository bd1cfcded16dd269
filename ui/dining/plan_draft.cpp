#include "ui/dining/plan_draft.h"

namespace tiffin::ui {
namespace {

bool isSameTable(const PlannedTable& first, const PlannedTable& second)
{
    const auto key = [](const PlannedTable& table) {
        const auto& spot = table.spot;
        return std::tie(table.id, table.name, table.area, table.seats, spot.x, spot.y, spot.width,
                        spot.height, spot.shape);
    };
    return key(first) == key(second);
}

/// Leaves room for chairs, and fills the part of the plan that a screen shows first.
TableSpot freeSpot(const std::vector<PlannedTable>& tables, const PlannedTable& wanted)
{
    constexpr int aisle = 2;
    constexpr int usualWidth = 44;
    auto spot = wanted.spot;
    const auto isCrowded = [&](const PlannedTable& table) {
        return table.area == wanted.area &&
               overlap(table.spot,
                       {spot.x - aisle, spot.y - aisle, spot.width + 2 * aisle, spot.height + 2 * aisle});
    };
    for (const int width : {usualWidth, dining_limits::planSide}) {
        for (spot.y = 1; spot.y + spot.height <= dining_limits::planSide; ++spot.y) {
            for (spot.x = 1; spot.x + spot.width <= width; ++spot.x) {
                if (std::ranges::none_of(tables, isCrowded))
                    return spot;
            }
        }
    }
    return wanted.spot;
}

} // namespace

void PlanDraft::load(const LiveView& view, RestaurantId restaurant)
{
    m_restaurant = restaurant;
    m_loaded.clear();
    for (const auto& table : view.rows<DiningTable>()) {
        if (table.restaurantId == restaurant)
            m_loaded.push_back({table.id, table.name, table.area, table.seats, table.spot});
    }
    m_tables = m_loaded;
    m_before.clear();
}

QStringList PlanDraft::areas() const
{
    QStringList areas;
    for (const auto& table : m_tables)
        areas << table.area;
    areas.removeDuplicates();
    return areas;
}

bool PlanDraft::overlapsAnother(std::size_t index) const
{
    const auto& table = m_tables[index];
    return std::ranges::any_of(m_tables, [&](const PlannedTable& other) {
        return &other != &table && other.area == table.area && overlap(other.spot, table.spot);
    });
}

ChangeFloorPlan PlanDraft::changes() const
{
    ChangeFloorPlan command{m_restaurant};
    for (const auto& table : m_tables) {
        if (std::ranges::none_of(m_loaded, [&](const auto& loaded) { return isSameTable(loaded, table); }))
            command.tables.push_back(table);
    }
    for (const auto& loaded : m_loaded) {
        if (std::ranges::count(m_tables, loaded.id, &PlannedTable::id) == 0)
            command.removedIds.push_back(*loaded.id);
    }
    return command;
}

bool PlanDraft::isChanged() const
{
    return !std::ranges::equal(m_loaded, m_tables, isSameTable);
}

void PlanDraft::remember()
{
    m_before.push_back(m_tables);
}

void PlanDraft::undo()
{
    if (!canUndo())
        return;
    m_tables = std::move(m_before.back());
    m_before.pop_back();
}

std::size_t PlanDraft::add(PlannedTable model)
{
    int number = 1;
    while (std::ranges::count(m_tables, QString::number(number), &PlannedTable::name) > 0)
        ++number;
    model.id.reset();
    model.name = QString::number(number);
    model.spot = freeSpot(m_tables, model);
    m_tables.push_back(std::move(model));
    return m_tables.size() - 1;
}

void PlanDraft::remove(std::size_t index)
{
    m_tables.erase(m_tables.begin() + static_cast<std::ptrdiff_t>(index));
}

void PlanDraft::renameArea(const QString& from, const QString& to)
{
    for (auto& table : m_tables) {
        if (table.area == from)
            table.area = to;
    }
}

} // namespace tiffin::ui
