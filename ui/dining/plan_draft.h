#pragma once

#include "client/live_view.h"
#include "protocol/dining.h"

namespace tiffin::ui {

/// A floor plan as it is being edited, with the steps that can be undone.
class PlanDraft {
public:
    void load(const LiveView& view, RestaurantId restaurant);

    const std::vector<PlannedTable>& tables() const { return m_tables; }
    /// In the order of their first tables.
    QStringList areas() const;
    bool overlapsAnother(std::size_t index) const;
    /// Only what differs from the plan that was loaded, so that it undoes nothing that others did meanwhile.
    ChangeFloorPlan changes() const;
    bool isChanged() const;

    /// Begins a step: `undo` comes back to here.
    void remember();
    bool canUndo() const { return !m_before.empty(); }
    void undo();

    PlannedTable& edit(std::size_t index) { return m_tables[index]; }
    /// One like `model`, under the next free number and in the first free spot of its area. Gives its index.
    std::size_t add(PlannedTable model);
    void remove(std::size_t index);
    void renameArea(const QString& from, const QString& to);

private:
    RestaurantId m_restaurant;
    std::vector<PlannedTable> m_loaded;
    std::vector<PlannedTable> m_tables;
    std::vector<std::vector<PlannedTable>> m_before;
};

} // namespace tiffin::ui
