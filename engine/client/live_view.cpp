#include "client/live_view.h"

namespace tiffin {

void LiveView::reset(const LiveSnapshot& snapshot)
{
    m_sequence = snapshot.sequence;
    m_transitions = snapshot.transitions;
    m_tables = {};
    for (const auto& row : snapshot.rows)
        replace(row, false);
}

void LiveView::apply(const Event& event)
{
    assert(event.sequence == m_sequence + 1);
    m_sequence = event.sequence;
    for (const auto& change : event.changes)
        replace(change.row, change.removed);
}

LiveSnapshot LiveView::snapshot() const
{
    LiveSnapshot snapshot{m_sequence, m_transitions};
    const auto add = [&](const auto& table) {
        for (const auto& row : table)
            snapshot.rows.emplace_back(row);
    };
    std::apply([&](const auto&... tables) { (add(tables), ...); }, m_tables);
    return snapshot;
}

void LiveView::replace(const LiveRow& row, bool removed)
{
    std::visit(
        [&]<class Row>(const Row& value) {
            // A checkpoint from before a city joined another workspace has it under its former id.
            if constexpr (std::is_same_v<Row, City>) {
                if (!rows<City>().empty() && city().id != value.id)
                    remove<City>(city().id);
            }
            if (removed)
                remove<Row>(value.id);
            else
                put(value);
        },
        row);
}

} // namespace tiffin
