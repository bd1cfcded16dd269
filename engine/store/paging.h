#pragma once

#include "protocol/message.h"

#include <optional>

namespace tiffin::store {

/// For a list that is newest first: the id below which the page begins, or what is wrong with the query's
/// cursor or limit.
Result<std::int64_t> pageBound(const std::optional<QString>& cursor, int limit, int mostAtOnce);

/// The page of rows that were read newest first, with one more than `limit` if there are more.
template <class Row>
Paged<Row> pageOf(std::vector<Row> rows, int limit)
{
    if (std::ssize(rows) <= limit)
        return {std::move(rows)};
    rows.pop_back();
    const auto last = rows.back().id;
    return {std::move(rows), QString::number(last.value)};
}

} // namespace tiffin::store
