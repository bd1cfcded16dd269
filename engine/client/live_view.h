#pragma once

#include "core/id_map.h"
#include "protocol/events.h"

#include <tuple>

namespace tiffin {

template <class Row>
using LiveTable = IdMap<decltype(Row::id), Row>;

/// A city's live rows: a snapshot plus the events since. It replaces rows by id and knows no rule.
class LiveView {
public:
    void reset(const LiveSnapshot& snapshot);
    void apply(const Event& event);
    LiveSnapshot snapshot() const;

    /// The reducer, row by row, for a checkpoint. `leapTo` then says which event the rows are true at.
    template <class Row>
    void put(Row row)
    {
        const auto id = row.id;
        std::get<LiveTable<Row>>(m_tables)[id] = std::move(row);
    }
    template <class Row>
    void remove(decltype(Row::id) id)
    {
        std::get<LiveTable<Row>>(m_tables).erase(id);
    }
    void leapTo(std::int64_t sequence) { m_sequence = sequence; }

    std::int64_t sequence() const { return m_sequence; }
    const City& city() const { return *rows<City>().begin(); }
    const std::vector<Transition>& transitions() const { return m_transitions; }

    template <class Row>
    const LiveTable<Row>& rows() const
    {
        return std::get<LiveTable<Row>>(m_tables);
    }
    const LiveTable<Order>& orders() const { return rows<Order>(); }
    const LiveTable<OrderDetails>& details() const { return rows<OrderDetails>(); }
    const LiveTable<Ticket>& tickets() const { return rows<Ticket>(); }
    const LiveTable<Courier>& couriers() const { return rows<Courier>(); }
    const LiveTable<Route>& routes() const { return rows<Route>(); }
    const LiveTable<Offer>& offers() const { return rows<Offer>(); }
    const LiveTable<Restaurant>& restaurants() const { return rows<Restaurant>(); }
    const LiveTable<Station>& stations() const { return rows<Station>(); }
    const LiveTable<Dish>& dishes() const { return rows<Dish>(); }

private:
    template <class... Rows>
    static std::tuple<LiveTable<Rows>...> tablesFor(const std::variant<Rows...>&);
    using Tables = decltype(tablesFor(std::declval<LiveRow>()));

    void replace(const LiveRow& row, bool removed);

    std::int64_t m_sequence = 0;
    std::vector<Transition> m_transitions;
    Tables m_tables;
};

} // namespace tiffin
