#pragma once

#include "core/result.h"

#include <optional>

namespace tiffin::store {

/// For a list that is newest first: the id below which the page begins, or what is wrong with the query's
/// cursor or limit.
Result<std::int64_t> pageBound(const std::optional<QString>& cursor, int limit, int mostAtOnce);

} // namespace tiffin::store
