#pragma once

#include "core/id_map.h"

#include <vector>

namespace tiffin::tracking {

/// Rows in the form in which they are saved.
template <class Key, class Row>
std::vector<Row> listOf(const IdMap<Key, Row>& rows)
{
    return {rows.begin(), rows.end()};
}

template <class Row>
auto byId(const std::vector<Row>& rows)
{
    IdMap<decltype(Row::id), Row> map;
    for (const auto& row : rows)
        map[row.id] = row;
    return map;
}

/// The row of an id, which is made if there was none.
template <class Key, class Row>
Row& rowOf(IdMap<Key, Row>& rows, Key id)
{
    auto& row = rows[id];
    row.id = id;
    return row;
}

} // namespace tiffin::tracking
